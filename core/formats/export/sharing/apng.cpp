#include "formats/export/encoders.h"
#include "formats/export/png_writer.h"
#include "formats/export/sharing/held_pictures.h"

#include <QtEndian>

namespace ks {
namespace {

/// The signature and the IHDR chunk.
constexpr qsizetype kPngHeadBytes = 33;

template <class Number>
QByteArray bigEndianBytes(std::initializer_list<std::int64_t> numbers) {
    QByteArray bytes;
    for (const std::int64_t number : numbers) {
        const Number stored = qToBigEndian(Number(number));
        bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
    }
    return bytes;
}

/// The compressed pixels of a PNG that encodePng made.
QByteArray imageDataOf(const QByteArray& png) {
    QByteArray data;
    for (qsizetype at = kPngHeadBytes; at < png.size();) {
        const qsizetype size = qFromBigEndian<quint32>(png.constData() + at);
        if (png.mid(at + 4, 4) == "IDAT") {
            data += png.mid(at + 8, size);
        }
        at += size + 12;
    }
    return data;
}

} // namespace

ExportOutput exportApng(const ExportJob& job) {
    const std::vector<PicturePatch> patches = encodePatches(job, encodePng);
    QByteArray bytes = patches[0].bytes.left(kPngHeadBytes) +
                       makePngChunk("acTL", bigEndianBytes<quint32>({std::ssize(patches), 0}));
    std::int64_t sequence = 0;
    for (const auto& [rect, delay, png] : patches) {
        // The last two bytes, both 0, keep the canvas and replace the rectangle.
        bytes += makePngChunk("fcTL", bigEndianBytes<quint32>({sequence++, rect.width(),
                                                               rect.height(), rect.x(), rect.y()}) +
                                          bigEndianBytes<quint16>({delay, 1000, 0}));
        bytes +=
            sequence == 1
                ? makePngChunk("IDAT", imageDataOf(png))
                : makePngChunk("fdAT", bigEndianBytes<quint32>({sequence++}) + imageDataOf(png));
    }
    return {.files = {{job.target.path, bytes + makePngChunk("IEND", {})}}};
}

} // namespace ks
