#include "formats/export/png_writer.h"

#include "project/error.h"
#include "project/text.h"

#include <spng.h>

#include <memory>

namespace ks {
namespace {

QByteArray encodePngWith(const QImage& picture, int filters) {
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
                     .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    spng_set_png_stream(context.get(), append, &bytes);
    spng_set_ihdr(context.get(), &header);
    spng_set_option(context.get(), SPNG_FILTER_CHOICE, filters);
    const int error =
        spng_encode_image(context.get(), picture.constBits(), std::size_t(picture.sizeInBytes()),
                          SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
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

} // namespace ks
