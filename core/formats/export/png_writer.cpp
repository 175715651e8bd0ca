#include "formats/export/png_writer.h"

#include "project/support/error.h"
#include "project/support/text.h"
#include "runtime/pixels/page_format.h"

#include <QtEndian>

#include <spng.h>
#include <zlib.h>

#include <memory>
#include <optional>
#include <unordered_map>

namespace ks {
namespace {

struct PngPalette {
    spng_plte colours{};
    spng_trns alphas{};
    std::vector<std::uint8_t> indices;
};

std::optional<PngPalette> findPngPalette(const QImage& picture) {
    PngPalette palette;
    palette.indices.resize(std::size_t(picture.sizeInBytes() / 4));
    std::unordered_map<std::uint32_t, std::uint8_t> known;
    auto last = known.end();
    const uchar* rgba = picture.constBits();
    for (std::uint8_t& index : palette.indices) {
        const std::uint32_t pixel = runtime::readPixel(rgba);
        if (last == known.end() || last->first != pixel) {
            last = known.try_emplace(pixel, std::uint8_t(known.size())).first;
            if (known.size() > std::size(palette.colours.entries)) {
                return std::nullopt;
            }
            palette.colours.entries[last->second] = {rgba[0], rgba[1], rgba[2], 0};
            palette.alphas.type3_alpha[last->second] = rgba[3];
        }
        index = last->second;
        rgba += 4;
    }
    palette.colours.n_entries = palette.alphas.n_type3_entries = std::uint32_t(known.size());
    return palette;
}

QByteArray encodePngWith(const QImage& picture, int filters, PngPalette* palette = nullptr) {
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> context(spng_ctx_new(SPNG_CTX_ENCODER),
                                                                 spng_ctx_free);
    QByteArray bytes;
    const auto append = [](spng_ctx*, void* user, void* data, std::size_t size) {
        static_cast<QByteArray*>(user)->append(static_cast<const char*>(data), qsizetype(size));
        return 0;
    };
    spng_ihdr header{.width = std::uint32_t(picture.width()),
                     .height = std::uint32_t(picture.height()),
                     .bit_depth = 8,
                     .color_type = std::uint8_t(palette ? SPNG_COLOR_TYPE_INDEXED
                                                        : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA)};
    spng_set_png_stream(context.get(), append, &bytes);
    spng_set_ihdr(context.get(), &header);
    spng_set_option(context.get(), SPNG_FILTER_CHOICE, filters);
    std::span<const std::uint8_t> pixels(picture.constBits(), std::size_t(picture.sizeInBytes()));
    if (palette) {
        spng_set_plte(context.get(), &palette->colours);
        spng_set_trns(context.get(), &palette->alphas);
        pixels = palette->indices;
    }
    const int error = spng_encode_image(context.get(), pixels.data(), pixels.size(), SPNG_FMT_PNG,
                                        SPNG_ENCODE_FINALIZE);
    if (error != 0) {
        throw Error(CoreText::tr("A PNG could not be made: %1").arg(spng_strerror(error)));
    }
    return bytes;
}

} // namespace

QByteArray encodePng(const QImage& picture) {
    // Filters help painted art and harm pixel art.
    QByteArray plain = encodePngWith(picture, SPNG_DISABLE_FILTERING);
    if (plain.size() < picture.sizeInBytes() / 16) {
        return plain;
    }
    const QByteArray filtered = encodePngWith(picture, SPNG_FILTER_CHOICE_ALL);
    return filtered.size() < plain.size() ? filtered : plain;
}

QByteArray encodeCompactPng(const QImage& picture) {
    std::optional<PngPalette> palette = findPngPalette(picture);
    return palette ? encodePngWith(picture, SPNG_DISABLE_FILTERING, &*palette) : encodePng(picture);
}

QByteArray makePngChunk(const char* type, const QByteArray& data) {
    QByteArray chunk = QByteArray(4, 0) + type + data + QByteArray(4, 0);
    const uLong sum =
        crc32_z(0, reinterpret_cast<const Bytef*>(chunk.constData() + 4), chunk.size() - 8);
    qToBigEndian(static_cast<quint32>(data.size()), chunk.data());
    qToBigEndian(static_cast<quint32>(sum), chunk.data() + chunk.size() - 4);
    return chunk;
}

} // namespace ks
