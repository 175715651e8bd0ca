#include "formats/import/atlases/value.h"
#include "formats/import/reading/byte_reader.h"

#include <QLocale>

#include <bit>

namespace ks::art {
namespace {

enum PlistMarker : std::uint8_t {
    PlistSimple = 0x0,
    PlistInteger = 0x1,
    PlistReal = 0x2,
    PlistAscii = 0x5,
    PlistUtf16 = 0x6,
    PlistArray = 0xa,
    PlistDictionary = 0xd,
};

/// The file is a table of objects that refer to each other by number.
class BinaryPlistReader {
public:
    explicit BinaryPlistReader(const ArtFile& file) : m_file(file) {}

    Value read() {
        constexpr int kTrailerFields = 26;
        ByteReader trailer = readerAt(m_file.bytes().size() - kTrailerFields);
        m_offsetBytes = trailer.u8();
        m_referenceBytes = trailer.u8();
        m_objects = readNumber(trailer, 8);
        const std::uint64_t root = readNumber(trailer, 8);
        m_tableAt = static_cast<std::int64_t>(readNumber(trailer, 8));
        if (m_offsetBytes == 0 || m_referenceBytes == 0 || m_objects > m_allowance) {
            trailer.refuse(CoreText::tr("the property list is damaged or cut short"));
        }
        return readObject(root, 0);
    }

private:
    static std::uint64_t readNumber(ByteReader& reader, int bytes) {
        std::uint64_t number = 0;
        for (const char byte : reader.take(bytes)) {
            number = number << 8 | static_cast<std::uint8_t>(byte);
        }
        return number;
    }

    static Value scalar(const QString& text) { return {.type = Value::Type::Scalar, .text = text}; }

    ByteReader readerAt(std::int64_t position) const {
        ByteReader reader(m_file);
        reader.skip(position);
        return reader;
    }

    /// Objects can be shared, so a small file could otherwise unfold without end.
    qint64 allow(const ByteReader& reader, std::uint64_t count) {
        if (count > m_allowance) {
            reader.refuse(CoreText::tr("the property list holds more than its size allows"));
        }
        m_allowance -= count;
        return static_cast<std::int64_t>(count);
    }

    std::int64_t readCount(ByteReader& reader, int given) {
        constexpr int kCountFollows = 0xf;
        return allow(reader,
                     given == kCountFollows ? readNumber(reader, 1 << (reader.u8() & 3)) : given);
    }

    Value readObject(std::uint64_t number, int depth) {
        ByteReader table = readerAt(m_tableAt);
        if (number >= m_objects || depth > limits::kNesting) {
            table.refuse(CoreText::tr("the property list's references are damaged"));
        }
        table.skip(static_cast<std::int64_t>(number) * m_offsetBytes);
        ByteReader reader = readerAt(static_cast<std::int64_t>(readNumber(table, m_offsetBytes)));
        const int marker = reader.u8();
        const int detail = marker & 0xf;
        switch (marker >> 4) {
        case PlistSimple:
            return scalar(detail == 9 ? "true" : "false");
        case PlistInteger:
            return scalar(QString::number(static_cast<qint64>(readNumber(reader, 1 << detail))));
        case PlistReal:
            return scalar(QString::number(detail == 2
                                              ? std::bit_cast<float>(reader.bigU32())
                                              : std::bit_cast<double>(readNumber(reader, 8)),
                                          'g', QLocale::FloatingPointShortest));
        case PlistAscii:
            return scalar(QString::fromUtf8(reader.take(readCount(reader, detail))));
        case PlistUtf16:
            return scalar(readUtf16(reader, detail));
        case PlistArray:
            return readItems(reader, Value::Type::List, detail, depth);
        case PlistDictionary:
            return readItems(reader, Value::Type::Object, detail, depth);
        default:
            return {};
        }
    }

    QString readUtf16(ByteReader& reader, int detail) {
        QString text;
        for (std::int64_t left = readCount(reader, detail); left > 0; --left) {
            text.append(QChar(reader.bigU16()));
        }
        return QString::fromUtf8(text.toUtf8()); // Mends lone surrogates.
    }

    Value readItems(ByteReader& reader, Value::Type type, int detail, int depth) {
        const std::int64_t count = readCount(reader, detail);
        ByteReader keys = reader.block(type == Value::Type::Object ? count * m_referenceBytes : 0);
        Value value{.type = type};
        for (std::int64_t i = 0; i < count; ++i) {
            value.items.push_back(readObject(readNumber(reader, m_referenceBytes), depth + 1));
            if (type == Value::Type::Object) {
                value.items.back().key =
                    readObject(readNumber(keys, m_referenceBytes), depth + 1).text;
            }
        }
        return value;
    }

    const ArtFile& m_file;
    /// Items and characters that may still be read.
    std::uint64_t m_allowance = static_cast<std::uint64_t>(m_file.bytes().size()) * 32;
    int m_offsetBytes = 0;
    int m_referenceBytes = 0;
    std::uint64_t m_objects = 0;
    std::int64_t m_tableAt = 0;
};

} // namespace

Value parseBinaryPlist(const ArtFile& file) {
    return BinaryPlistReader(file).read();
}

} // namespace ks::art
