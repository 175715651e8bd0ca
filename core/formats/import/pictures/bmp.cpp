#include "formats/import/pictures/pictures.h"
#include "formats/import/pictures/qt_decoder.h"
#include "formats/import/reading/byte_reader.h"
#include "formats/import/reading/composition.h"
#include "formats/import/reading/pixels.h"

#include <array>
#include <bit>

namespace ks::art {
namespace {

constexpr int kBmpFileHeaderSize = 14;
constexpr std::uint32_t kBmpCoreHeaderSize = 12;
constexpr std::uint32_t kBmpInfoHeaderSize = 40;
constexpr std::uint32_t kBmpAlphaHeaderSize = 56;
constexpr std::uint32_t kBmpLargestHeaderSize = 124;

enum BmpCompression : std::uint32_t {
    BmpPlain = 0,
    BmpRle8 = 1,
    BmpRle4 = 2,
    BmpMasks = 3,
    BmpAlphaMasks = 6,
};

struct BmpHeader {
    std::uint32_t pixelsAt = 0;
    std::uint32_t length = 0;
    QSize size;
    bool topDown = false;
    int bits = 0;
    std::uint32_t compression = BmpPlain;
    std::uint32_t compressedSize = 0;
    /// Red, green, blue and alpha.
    std::array<std::uint32_t, 4> masks{};

    std::int64_t stride() const { return (std::int64_t{size.width()} * bits + 31) / 32 * 4; }
    bool isRle() const { return compression == BmpRle8 || compression == BmpRle4; }
};

BmpHeader readBmpHeader(const ArtFile& file) {
    ByteReader reader(file);
    reader.skip(10);
    BmpHeader header{.pixelsAt = reader.u32(), .length = reader.u32()};
    const bool core = header.length == kBmpCoreHeaderSize;
    const std::int64_t width = core ? reader.u16() : reader.i32();
    const std::int64_t height = core ? reader.u16() : reader.i32();
    header.size = file.checkedSize(width, std::abs(height));
    header.topDown = height < 0;
    reader.skip(2);
    header.bits = reader.u16();
    if (header.length >= kBmpInfoHeaderSize) {
        header.compression = reader.u32();
        header.compressedSize = reader.u32();
        reader.skip(16);
    }
    if (header.compression == BmpMasks || header.compression == BmpAlphaMasks) {
        const bool alpha =
            header.compression == BmpAlphaMasks || header.length >= kBmpAlphaHeaderSize;
        header.masks = {reader.u32(), reader.u32(), reader.u32(), alpha ? reader.u32() : 0};
    } else if (header.compression > BmpRle4) {
        file.refuse(CoreText::tr("BMP compression %1 is not supported").arg(header.compression));
    } else if (header.bits == 16) {
        header.masks = {0x7c00, 0x03e0, 0x001f, 0};
    } else {
        header.masks = {0xff0000, 0xff00, 0xff, 0xff000000};
    }
    return header;
}

std::uint8_t maskedChannel(std::uint32_t value, std::uint32_t mask, std::uint8_t absent) {
    if (mask == 0) {
        return absent;
    }
    const int shift = std::countr_zero(mask);
    const std::uint64_t largest = mask >> shift;
    const std::uint64_t level = (value & mask) >> shift;
    return static_cast<std::uint8_t>(largest == 255 ? level
                                                    : (level * 255 + largest / 2) / largest);
}

/// Qt drops the alpha of these, or refuses them, depending on the header's version.
QImage decodeMaskedBmp(const ArtFile& file, const BmpHeader& header, ByteReader rows) {
    QImage picture = file.newPicture(header.size);
    const auto [red, green, blue, alpha] = header.masks;
    for (int row = 0; row < picture.height(); ++row) {
        const char* in = rows.take(header.stride()).data();
        Pixel* out = pixelRow(picture, header.topDown ? row : picture.height() - 1 - row);
        for (int x = 0; x < header.size.width(); ++x) {
            const std::uint32_t value = header.bits == 16
                                            ? qFromLittleEndian<std::uint16_t>(in + 2 * x)
                                            : qFromLittleEndian<std::uint32_t>(in + 4 * x);
            out[x] = {maskedChannel(value, red, 0), maskedChannel(value, green, 0),
                      maskedChannel(value, blue, 0), maskedChannel(value, alpha, 255)};
        }
    }
    mendUnusedAlpha(picture);
    return picture;
}

/// Qt knows only some of the header's lengths. Without masks, nothing past this one matters.
QByteArray withInfoHeader(const QByteArray& bytes, const BmpHeader& header) {
    if (header.length == kBmpCoreHeaderSize) {
        return bytes;
    }
    const qsizetype end = kBmpFileHeaderSize + header.length;
    QByteArray start =
        bytes.left(end).leftJustified(kBmpFileHeaderSize + kBmpInfoHeaderSize, 0, true);
    qToLittleEndian(header.pixelsAt - header.length + kBmpInfoHeaderSize, start.data() + 10);
    qToLittleEndian(kBmpInfoHeaderSize, start.data() + kBmpFileHeaderSize);
    return start + bytes.mid(end);
}

} // namespace

bool isBmp(const QByteArray& bytes) {
    if (!bytes.startsWith("BM") || bytes.size() < kBmpFileHeaderSize + 4) {
        return false;
    }
    const auto headerSize = qFromLittleEndian<std::uint32_t>(bytes.data() + kBmpFileHeaderSize);
    return headerSize >= kBmpCoreHeaderSize && headerSize <= kBmpLargestHeaderSize;
}

ArtContent readBmp(const ArtFile& file) {
    const BmpHeader header = readBmpHeader(file);
    ByteReader reader(file);
    reader.skip(header.pixelsAt);
    const ByteReader rows = reader.block(header.isRle() ? header.compressedSize
                                                        : header.stride() * header.size.height());
    if ((header.bits == 16 || header.bits == 32) && !header.isRle()) {
        return stillContent(decodeMaskedBmp(file, header, rows));
    }
    return stillContent(
        decodeWithQt({file.path(), withInfoHeader(file.bytes(), header), file.reading()}, "bmp"));
}

} // namespace ks::art
