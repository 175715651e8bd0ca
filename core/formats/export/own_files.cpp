#include "formats/export/own_files.h"

#include "formats/export/png_writer.h"

#include <QtEndian>

#include <zlib.h>

#include <algorithm>
#include <array>

namespace ks {
namespace {

constexpr QByteArrayView kMarkStart("Kinesprite ");
/// A WebP's header holds its length, which the mark changes.
constexpr qsizetype kUncheckedBytes = 12;

/// For a picture whose bytes before the mark are `before`.
QByteArray markAfter(QByteArrayView before) {
    const QByteArrayView checked = before.sliced(std::min(kUncheckedBytes, before.size()));
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(checked.data()), checked.size());
    return kMarkStart.toByteArray() +
           QByteArray::number(qulonglong{sum}, 16).rightJustified(9, '0');
}

QByteArray littleEndianBytes(qsizetype number) {
    QByteArray bytes(4, 0);
    qToLittleEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

bool hasOwnMark(const QByteArray& bytes) {
    constexpr qsizetype kTailBytes = 64;
    const qsizetype mark =
        bytes.indexOf(kMarkStart, std::max<qsizetype>(0, bytes.size() - kTailBytes));
    // What introduces the mark is at most a PNG chunk's length, type and keyword.
    constexpr qsizetype kLongestLead = 17;
    for (const qsizetype lead : {qsizetype{3}, qsizetype{8}, kLongestLead}) {
        if (mark >= lead &&
            bytes.sliced(mark).startsWith(markAfter(QByteArrayView(bytes).first(mark - lead)))) {
            return true;
        }
    }
    return false;
}

} // namespace

QByteArray withOwnMark(QByteArray bytes) {
    if (bytes.startsWith("\x89PNG")) {
        const QByteArray end = makePngChunk("IEND", {});
        bytes.chop(end.size());
        bytes += makePngChunk("tEXt", QByteArray("Software") + '\0' + markAfter(bytes)) + end;
    } else if (bytes.startsWith("GIF8")) {
        bytes.chop(1);
        const QByteArray mark = markAfter(bytes);
        bytes += QByteArray("\x21\xfe") + static_cast<char>(mark.size()) + mark + '\0' + ';';
    } else if (bytes.startsWith("RIFF")) {
        const QByteArray mark = markAfter(bytes);
        bytes += "KSPR" + littleEndianBytes(mark.size()) + mark;
        bytes.replace(4, 4, littleEndianBytes(bytes.size() - 8));
    }
    return bytes;
}

bool isOwnOutput(const QByteArray& bytes) {
    // Of JSON, Sparrow, libGDX, Godot 4 and 3, a header and a list of dependencies.
    constexpr std::array kSignatures{R"("app": "Kinesprite")",
                                     " frameIndex=\"",
                                     "\n  frameIndex: ",
                                     "\nmetadata/offset = Vector2(",
                                     "\n\"offset\": Vector2(",
                                     "/* Written by Kinesprite.",
                                     ": \\\n  "};
    const auto holds = [&](const char* signature) { return bytes.contains(signature); };
    return bytes.startsWith("KSPK") || hasOwnMark(bytes) ||
           (!bytes.contains('\0') && std::ranges::any_of(kSignatures, holds));
}

} // namespace ks
