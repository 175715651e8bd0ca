#include "formats/import/pictures/pictures.h"
#include "formats/import/pictures/qt_decoder.h"
#include "formats/import/reading/byte_reader.h"
#include "formats/import/reading/composition.h"

namespace ks::art {
namespace {

/// Qt paints the missing part of a half-written JPEG grey, and makes room for whatever size it
/// declares. The segments are walked, because a thumbnail in one has an end marker of its own.
void checkJpegIsWhole(const ArtFile& file) {
    constexpr int kStartOfScan = 0xda;
    constexpr int kBaseline = 0xc0;
    constexpr int kProgressive = 0xc2;
    ByteReader reader(file);
    reader.skip(2);
    std::int64_t blocks = 0;
    for (int marker = 0; marker != kStartOfScan;) {
        while (reader.u8() != 0xff) {
        }
        do {
            marker = reader.u8();
        } while (marker == 0xff);
        ByteReader segment = reader.block(reader.bigU16() - 2);
        if (marker >= kBaseline && marker <= kProgressive) {
            segment.skip(1);
            const int height = segment.bigU16();
            const int width = segment.bigU16();
            file.checkedSize(width, height);
            blocks = (width / 8) * (height / 8);
        }
    }
    // Each block of 8x8 pixels takes at least a bit.
    if (reader.left() < blocks / 8 || !reader.rest().contains("\xff\xd9")) {
        file.refuseAsCutShort();
    }
}

} // namespace

bool isJpeg(const QByteArray& bytes) {
    return bytes.startsWith("\xff\xd8\xff");
}

ArtContent readJpeg(const ArtFile& file) {
    checkJpegIsWhole(file);
    return stillContent(decodeWithQt(file, "jpeg"));
}

} // namespace ks::art
