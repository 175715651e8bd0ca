#include "tests/support/art_files/picture_files.h"

#include "tests/support/art_files/bytes.h"

#include <QBuffer>
#include <gif_lib.h>
#include <webp/encode.h>
#include <webp/mux.h>
#include <zlib.h>

#include <algorithm>
#include <array>

namespace ks::test {
namespace {

constexpr QStringView kLetters = u".RGBWKr";
constexpr std::array<QRgb, 8> kLetterColors{0,          0xffff0000, 0xff00ff00, 0xff0000ff,
                                            0xffffffff, 0xff000000, 0x80ff0000};

int appendGifBytes(GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<QByteArray*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

void putGifPatch(GifFileType* gif, const AnimationPatch& patch) {
    const QStringList rows = patch.letters.split('/');
    const QByteArray control =
        Bytes().u8(patch.disposal << 2 | 1).u16(patch.milliseconds / 10).u8(0).data;
    EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, 4, control.data());
    EGifPutImageDesc(gif, patch.at.x(), patch.at.y(), rows[0].size(), rows.size(), patch.option,
                     nullptr);
    using Passes = std::vector<std::pair<int, int>>;
    for (const auto& [first, step] :
         patch.option ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
        for (int y = first; y < rows.size(); y += step) {
            for (const QChar letter : rows[y]) {
                EGifPutPixel(gif, kLetters.indexOf(letter));
            }
        }
    }
}

QByteArray pngChunkOf(const QByteArray& typeAndData) {
    const auto* bytes = reinterpret_cast<const Bytef*>(typeAndData.data());
    return Bytes()
        .bigU32(typeAndData.size() - 4)
        .raw(typeAndData)
        .bigU32(crc32(0, bytes, typeAndData.size()))
        .data;
}

QByteArray pngOfChunks(QSize size, int depth, int colorType, const QByteArrayList& chunks) {
    Bytes header{"IHDR"};
    header.bigU32(size.width()).bigU32(size.height()).u8(depth).u8(colorType).zeros(3);
    QByteArray file = "\x89PNG\r\n\x1a\n" + pngChunkOf(header.data);
    for (const QByteArray& chunk : chunks) {
        file += pngChunkOf(chunk);
    }
    return file + pngChunkOf("IEND");
}

QByteArray deflatedPngRows(const QImage& picture) {
    Bytes rows;
    for (int y = 0; y < picture.height(); ++y) {
        rows.u8(0).raw({reinterpret_cast<const char*>(picture.scanLine(y)), picture.width() * 4});
    }
    return deflated(rows.data);
}

} // namespace

QImage pictureOf(const QString& letters) {
    const QStringList rows = letters.split('/');
    QImage picture(rows[0].size(), rows.size(), QImage::Format_RGBA8888);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            picture.setPixel(x, y, kLetterColors.at(kLetters.indexOf(rows[y].at(x))));
        }
    }
    return picture;
}

QString lettersOf(const QImage& picture) {
    QStringList rows(picture.height());
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QRgb color = qAlpha(picture.pixel(x, y)) == 0 ? 0 : picture.pixel(x, y);
            const auto found = std::ranges::find(kLetterColors, color);
            rows[y] += found == kLetterColors.end() ? '?' : kLetters[found - kLetterColors.begin()];
        }
    }
    return rows.join('/');
}

QByteArray encoded(const QImage& picture, const char* format) {
    QBuffer buffer;
    picture.save(&buffer, format, 100);
    return buffer.data();
}

QByteArray gifFile(QSize size, const std::vector<AnimationPatch>& patches,
                   std::optional<int> loops) {
    std::array<GifColorType, kLetterColors.size()> colors{};
    std::ranges::transform(kLetterColors, colors.begin(), [](QRgb color) {
        return GifColorType{static_cast<GifByteType>(qRed(color)),
                            static_cast<GifByteType>(qGreen(color)),
                            static_cast<GifByteType>(qBlue(color))};
    });
    const ColorMapObject palette{colors.size(), 3, false, colors.data()};
    QByteArray bytes;
    GifFileType* gif = EGifOpen(&bytes, appendGifBytes, nullptr);
    EGifSetGifVersion(gif, true);
    EGifPutScreenDesc(gif, size.width(), size.height(), 8, 1, &palette);
    if (loops) {
        bytes += Bytes{"\x21\xff\x0bNETSCAPE2.0\x03\x01"}.u16(*loops).u8(0).data;
    }
    for (const AnimationPatch& patch : patches) {
        putGifPatch(gif, patch);
    }
    EGifCloseFile(gif, nullptr);
    return bytes;
}

QByteArray apngFile(QSize size, const std::vector<AnimationPatch>& patches, int plays,
                    const QString& poster) {
    QByteArrayList chunks{Bytes{"acTL"}.bigU32(std::ssize(patches)).bigU32(plays).data};
    if (!poster.isEmpty()) {
        chunks << "IDAT" + deflatedPngRows(pictureOf(poster));
    }
    int sequence = 0;
    for (const AnimationPatch& patch : patches) {
        const QImage picture = pictureOf(patch.letters);
        Bytes control{"fcTL"};
        control.bigU32(sequence++).bigU32(picture.width()).bigU32(picture.height());
        control.bigU32(patch.at.x()).bigU32(patch.at.y()).bigU16(patch.milliseconds).bigU16(1000);
        chunks << control.u8(patch.disposal).u8(patch.option ? 1 : 0).data;
        const bool first = sequence == 1 && poster.isEmpty();
        chunks << (first ? "IDAT" : Bytes{"fdAT"}.bigU32(sequence++).data) +
                      deflatedPngRows(picture);
    }
    return pngOfChunks(size, 8, 6, chunks);
}

QByteArray webpFile(const std::vector<AnimationPatch>& patches, int loops) {
    WebPMux* mux = WebPMuxNew();
    for (const AnimationPatch& patch : patches) {
        const QImage picture = pictureOf(patch.letters);
        std::uint8_t* still = nullptr;
        const std::size_t size = WebPEncodeLosslessRGBA(
            picture.bits(), picture.width(), picture.height(), picture.width() * 4, &still);
        const WebPMuxFrameInfo frame{.bitstream = {still, size},
                                     .duration = patch.milliseconds,
                                     .id = WEBP_CHUNK_ANMF,
                                     .blend_method = WEBP_MUX_NO_BLEND};
        WebPMuxPushFrame(mux, &frame, 1);
        WebPFree(still);
    }
    const WebPMuxAnimParams animation{0, loops};
    WebPMuxSetAnimationParams(mux, &animation);
    WebPData whole{};
    WebPMuxAssemble(mux, &whole);
    QByteArray bytes(reinterpret_cast<const char*>(whole.bytes), whole.size);
    WebPDataClear(&whole);
    WebPMuxDelete(mux);
    return bytes;
}

QByteArray rawPngFile(QSize size, int depth, int colorType, const QByteArray& rows,
                      const QByteArrayList& chunks) {
    return pngOfChunks(size, depth, colorType, chunks + QByteArrayList{"IDAT" + deflated(rows)});
}

QByteArray bmpFile(QSize size, int bits, int headerSize, const QByteArray& rows,
                   const std::vector<std::uint32_t>& masks) {
    Bytes header;
    header.u32(headerSize).u32(size.width()).u32(size.height()).u16(1).u16(bits);
    header.u32(masks.empty() ? 0 : 3).zeros(20);
    for (const std::uint32_t mask : masks) {
        header.u32(mask);
    }
    header.zeros(std::max<int>(0, headerSize - header.data.size()));
    const qsizetype pixelsAt = 14 + header.data.size();
    return Bytes{"BM"}
        .u32(pixelsAt + rows.size())
        .u32(0)
        .u32(pixelsAt)
        .raw(header.data)
        .raw(rows)
        .data;
}

QByteArray tgaFile(QSize size, const TgaLayout& layout, const QByteArray& pixels) {
    const bool mapped = !layout.palette.isEmpty();
    Bytes file;
    file.u8(layout.id.size()).u8(mapped ? 1 : 0).u8(layout.type);
    file.u16(0).u16(layout.palette.size() / 3).u8(mapped ? 24 : 0);
    file.u32(0).u16(size.width()).u16(size.height()).u8(layout.bits).u8(layout.descriptor);
    return file.raw(layout.id).raw(layout.palette).raw(pixels).data;
}

} // namespace ks::test
