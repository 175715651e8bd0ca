// Qt refuses most TGA files, and stb_image neither notices one that is cut short nor reads
// right-to-left rows and 16-bit alpha.

#include "formats/import/pictures/pictures.h"
#include "formats/import/reading/byte_reader.h"
#include "formats/import/reading/composition.h"
#include "formats/import/reading/pixels.h"

namespace ks::art {
namespace {

constexpr int kTgaHeaderSize = 18;
constexpr int kTgaLongestPacket = 128;

enum TgaType : std::uint8_t { TgaMapped = 1, TgaTrueColor = 2, TgaGrey = 3, TgaRunLength = 8 };

struct TgaHeader {
    explicit TgaHeader(const QByteArray& bytes) {
        const auto byte = [&](int at) { return static_cast<std::uint8_t>(bytes[at]); };
        const auto word = [&](int at) { return byte(at) | byte(at + 1) << 8; };
        idLength = byte(0);
        mapType = byte(1);
        type = byte(2) & ~TgaRunLength;
        runLength = (byte(2) & TgaRunLength) != 0;
        mapFirst = word(3);
        mapLength = mapType == 0 ? 0 : word(5);
        mapBits = byte(7);
        width = word(12);
        height = word(14);
        bits = byte(16);
        alphaBits = byte(17) & 0x0f;
        rightToLeft = (byte(17) & 0x10) != 0;
        topDown = (byte(17) & 0x20) != 0;
    }

    int idLength, mapType, type, mapFirst, mapLength, mapBits, width, height, bits, alphaBits;
    bool runLength, rightToLeft, topDown;
};

bool isTgaColorDepth(int bits) {
    return bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

Pixel readTgaColor(ByteReader& reader, int bits, int alphaBits) {
    if (bits <= 16) {
        const int value = reader.u16();
        const auto channel = [value](int shift) {
            return static_cast<std::uint8_t>(((value >> shift & 31) * 255 + 15) / 31);
        };
        const bool hidden = bits == 16 && alphaBits > 0 && (value & 0x8000) == 0;
        return {channel(10), channel(5), channel(0), static_cast<std::uint8_t>(hidden ? 0 : 255)};
    }
    const auto* in = reinterpret_cast<const std::uint8_t*>(reader.take(bits / 8).data());
    return {in[2], in[1], in[0], bits == 32 ? in[3] : std::uint8_t{255}};
}

Pixel readTgaPixel(ByteReader& reader, const TgaHeader& header, const std::vector<Pixel>& map) {
    if (header.type == TgaTrueColor) {
        return readTgaColor(reader, header.bits, header.alphaBits);
    }
    if (header.type == TgaGrey) {
        const std::uint8_t grey = reader.u8();
        return {grey, grey, grey, header.bits == 16 ? reader.u8() : std::uint8_t{255}};
    }
    const int index = (header.bits == 16 ? reader.u16() : reader.u8()) - header.mapFirst;
    if (index < 0 || index >= std::ssize(map)) {
        reader.refuse(CoreText::tr("a pixel's colour is not in the palette"));
    }
    return map[index];
}

/// The extension area of TGA 2.0 says what the alpha channel means.
bool tgaIsPremultiplied(const ArtFile& file) {
    constexpr int kFooterSize = 26;
    constexpr int kAlphaKindAt = 494;
    constexpr char kPremultiplied = 4;
    const QByteArray& bytes = file.bytes();
    if (bytes.size() < kFooterSize || !bytes.endsWith(QByteArrayView("TRUEVISION-XFILE.", 18))) {
        return false;
    }
    const std::int64_t area = qFromLittleEndian<std::uint32_t>(bytes.last(kFooterSize).data());
    return area > 0 && area + kAlphaKindAt < bytes.size() &&
           bytes.at(area + kAlphaKindAt) == kPremultiplied;
}

} // namespace

bool isTga(const QByteArray& bytes) {
    if (bytes.size() < kTgaHeaderSize) {
        return false;
    }
    const TgaHeader header(bytes);
    if (header.mapType > 1 || (header.mapType == 1 && !isTgaColorDepth(header.mapBits))) {
        return false;
    }
    const bool oneOrTwoBytes = header.bits == 8 || header.bits == 16;
    return (header.type == TgaTrueColor && isTgaColorDepth(header.bits)) ||
           (header.type == TgaGrey && oneOrTwoBytes) ||
           (header.type == TgaMapped && header.mapType == 1 && oneOrTwoBytes);
}

ArtContent readTga(const ArtFile& file) {
    const TgaHeader header(file.bytes());
    const QSize size = file.checkedSize(header.width, header.height);
    ByteReader reader(file);
    reader.skip(kTgaHeaderSize + header.idLength);
    std::vector<Pixel> map(header.mapLength);
    for (Pixel& color : map) {
        color = readTgaColor(reader, header.mapBits, header.alphaBits);
    }
    const std::int64_t pixels = std::int64_t{header.width} * header.height;
    if (reader.left() < (header.runLength ? pixels / kTgaLongestPacket * 2 : pixels)) {
        file.refuseAsCutShort();
    }

    QImage picture = file.newPicture(size);
    // A packet may run on into the next row.
    int packetLeft = 0;
    bool repeats = false;
    Pixel pixel;
    for (int row = 0; row < header.height; ++row) {
        Pixel* out = pixelRow(picture, header.topDown ? row : header.height - 1 - row);
        for (int x = 0; x < header.width; ++x, --packetLeft) {
            const bool starts = header.runLength && packetLeft == 0;
            if (starts) {
                const int packet = reader.u8();
                repeats = packet >= kTgaLongestPacket;
                packetLeft = packet % kTgaLongestPacket + 1;
            }
            if (starts || !repeats) {
                pixel = readTgaPixel(reader, header, map);
            }
            out[header.rightToLeft ? header.width - 1 - x : x] = pixel;
        }
    }
    mendUnusedAlpha(picture);
    if (tgaIsPremultiplied(file)) {
        unpremultiply(picture);
    }
    return stillContent(picture);
}

} // namespace ks::art
