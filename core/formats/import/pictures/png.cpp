#include "formats/import/pictures/pictures.h"
#include "formats/import/reading/byte_reader.h"
#include "formats/import/reading/composition.h"
#include "formats/import/reading/frame_store.h"
#include "formats/import/reading/pixels.h"
#include "project/art/lay_over.h"
#include "project/files/files.h"
#include "runtime/limits.h"

#include <spng.h>
#include <zlib.h>

#include <algorithm>
#include <memory>

namespace ks::art {
namespace {

constexpr QByteArrayView kPngSignature("\x89PNG\r\n\x1a\n", 8);

enum ApngDisposal : std::uint8_t { ApngKeep, ApngClear, ApngRestore };

struct PngFrame {
    QRect rect;
    Ticks duration = 0;
    std::uint8_t disposal = ApngKeep;
    bool blends = false;
    QByteArray data;
};

/// The chunks that decide a PNG's pixels.
struct PngChunks {
    QSize size;
    /// What the header holds after the size; the bit depth comes first.
    QByteArray format;
    /// The palette and transparency chunks, whole.
    QByteArray colors;
    PngFrame still;
    /// Set if it is an APNG.
    std::optional<std::uint32_t> plays;
    std::vector<PngFrame> frames;
};

QByteArray bigEndianBytes(std::uint32_t value) {
    QByteArray bytes(4, 0);
    qToBigEndian(value, bytes.data());
    return bytes;
}

std::uint32_t pngChecksum(QByteArrayView typeAndData) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(typeAndData.data()), typeAndData.size());
}

QByteArray pngChunk(const QByteArray& typeAndData) {
    return bigEndianBytes(typeAndData.size() - 4) + typeAndData +
           bigEndianBytes(pngChecksum(typeAndData));
}

PngFrame readFrameControl(ByteReader chunk, QSize canvas) {
    chunk.skip(4);
    const std::int64_t width = chunk.bigU32();
    const std::int64_t height = chunk.bigU32();
    const std::int64_t x = chunk.bigU32();
    const std::int64_t y = chunk.bigU32();
    if (width < 1 || height < 1 || x + width > canvas.width() || y + height > canvas.height()) {
        chunk.refuse(CoreText::tr("a frame lies outside the picture"));
    }
    const Ticks numerator = chunk.bigU16();
    const Ticks denominator = chunk.bigU16();
    return {.rect = QRect(x, y, width, height),
            .duration = numerator * kTicksPerSecond / (denominator == 0 ? 100 : denominator),
            .disposal = chunk.u8(),
            .blends = chunk.u8() != 0};
}

/// Returns false for a chunk that has no bearing on the pixels.
bool takePngChunk(const ArtFile& file, const QByteArray& type, ByteReader data, PngChunks& png) {
    if (type == "IHDR" && png.format.isEmpty()) {
        const std::uint32_t width = data.bigU32();
        png.size = file.checkedSize(width, data.bigU32());
        png.still.rect = QRect({}, png.size);
        png.format = data.take(5).toByteArray();
    } else if (type == "CgBI") {
        data.refuse(CoreText::tr("this is Xcode's own variant of PNG; use the original picture"));
    } else if (png.format.isEmpty()) {
        data.refuse(CoreText::tr("the PNG header is missing"));
    } else if (type == "PLTE" || type == "tRNS") {
        png.colors += pngChunk(type + data.rest().toByteArray());
    } else if (type == "acTL") {
        file.checkFrameCount(data.bigU32());
        png.plays = data.bigU32();
    } else if (type == "fcTL" && png.plays) {
        png.frames.push_back(readFrameControl(data, png.size));
    } else if (type == "IDAT") {
        // With no frame begun, this picture is only for viewers that cannot animate.
        (png.frames.empty() ? png.still : png.frames.back()).data.append(data.rest());
    } else if (type == "fdAT" && !png.frames.empty()) {
        data.skip(4);
        png.frames.back().data.append(data.rest());
    } else {
        return false;
    }
    return true;
}

PngChunks readPngChunks(const ArtFile& file) {
    ByteReader reader(file);
    reader.skip(kPngSignature.size());
    PngChunks png;
    while (true) {
        ByteReader chunk = reader.block(std::int64_t{reader.bigU32()} + 4);
        const ByteReader start = chunk;
        const QByteArray type = chunk.take(4).toByteArray();
        if (type == "IEND") {
            return png;
        }
        const std::uint32_t checksum = reader.bigU32();
        if (takePngChunk(file, type, chunk, png) &&
            checksum != pngChecksum(ByteReader(start).rest())) {
            start.refuse(CoreText::tr("the %1 chunk is damaged").arg(QString::fromLatin1(type)));
        }
    }
}

/// libspng knows no animation, so each frame is handed to it as a PNG of its own.
QImage decodePngFrame(const ArtFile& file, const PngChunks& png, const PngFrame& frame) {
    const QSize size = frame.rect.size();
    const std::int64_t leastBits =
        std::int64_t{size.width()} * size.height() * static_cast<std::uint8_t>(png.format[0]);
    if (frame.data.size() * kBestDeflateRatio < leastBits / 8) {
        file.refuse(CoreText::tr("it holds too little data for a picture of %1x%2")
                        .arg(size.width())
                        .arg(size.height()));
    }
    const QByteArray header =
        "IHDR" + bigEndianBytes(size.width()) + bigEndianBytes(size.height()) + png.format;
    const QByteArray bytes = kPngSignature.toByteArray() + pngChunk(header) + png.colors +
                             pngChunk("IDAT" + frame.data) + pngChunk("IEND");

    QImage picture = file.newPicture(size);
    // The chunks' checksums have held, so one over all the pixels would only cost time.
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> decoder(
        spng_ctx_new(SPNG_CTX_IGNORE_ADLER32), spng_ctx_free);
    spng_set_png_buffer(decoder.get(), bytes.data(), bytes.size());
    const int failure = spng_decode_image(decoder.get(), picture.bits(), picture.sizeInBytes(),
                                          SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    if (failure != 0) {
        file.refuse(CoreText::tr("its pixels are damaged (%1)").arg(spng_strerror(failure)));
    }
    return picture;
}

ArtContent playApng(const ArtFile& file, const PngChunks& png) {
    std::vector<Ticks> durations(png.frames.size());
    std::ranges::transform(png.frames, durations.begin(), &PngFrame::duration);
    ArtContent content = blankAnimation(file, png.size, durations, *png.plays);
    QImage canvas = file.newPicture(png.size);
    FrameStore store(file);
    for (std::size_t i = 0; i < png.frames.size(); ++i) {
        file.throwIfCancelled();
        const PngFrame& frame = png.frames[i];
        const QPoint at = frame.rect.topLeft();
        const QImage beneath = frame.disposal == ApngRestore ? canvas.copy(frame.rect) : QImage();
        const QImage patch = decodePngFrame(file, png, frame);
        if (frame.blends) {
            layOver(canvas, patch, at);
        } else {
            paste(patch, canvas, at);
        }
        store.add(i, canvas);
        if (frame.disposal == ApngClear) {
            clear(canvas, frame.rect);
        } else if (frame.disposal == ApngRestore) {
            paste(beneath, canvas, at);
        }
    }
    store.finish(content);
    return content;
}

} // namespace

bool isPng(const QByteArray& bytes) {
    return bytes.startsWith(kPngSignature);
}

std::int64_t promisedPngPixels(const QString& path) {
    constexpr int kWidthAt = 16;
    constexpr int kHeadBytes = kWidthAt + 8;
    const QByteArray head = readHead(path, kHeadBytes);
    if (head.size() < kHeadBytes || !isPng(head) || head.sliced(kWidthAt - 4, 4) != "IHDR") {
        return 0;
    }
    const std::int64_t width = qFromBigEndian<std::uint32_t>(head.constData() + kWidthAt);
    const std::int64_t height = qFromBigEndian<std::uint32_t>(head.constData() + kWidthAt + 4);
    return std::max(width, height) <= limits::kPictureSide ? width * height : 0;
}

ArtContent readPng(const ArtFile& file) {
    const PngChunks png = readPngChunks(file);
    if (!png.frames.empty()) {
        return playApng(file, png);
    }
    if (png.still.data.isEmpty()) {
        file.refuse(CoreText::tr("it holds no pixels"));
    }
    return stillContent(decodePngFrame(file, png, png.still));
}

} // namespace ks::art
