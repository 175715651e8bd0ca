#pragma once

#include "formats/import/reading/art_file.h"

#include <QByteArrayView>
#include <QtEndian>

namespace ks::art {

/// Reads through a part of a file, and refuses the file rather than read past that part's end.
class ByteReader {
public:
    explicit ByteReader(const ArtFile& file) : m_file(&file), m_end(file.bytes().size()) {}

    std::uint8_t u8() { return little<std::uint8_t>(); }
    std::uint16_t u16() { return little<std::uint16_t>(); }
    std::int16_t i16() { return little<std::int16_t>(); }
    std::uint32_t u32() { return little<std::uint32_t>(); }
    std::int32_t i32() { return little<std::int32_t>(); }
    std::uint16_t bigU16() { return qFromBigEndian<std::uint16_t>(take(2).data()); }
    std::uint32_t bigU32() { return qFromBigEndian<std::uint32_t>(take(4).data()); }

    /// The bytes live as long as the file.
    QByteArrayView take(std::int64_t count) {
        if (count < 0 || count > left()) {
            refuseOverrun();
        }
        m_position += count;
        return {m_file->bytes().constData() + m_position - count, static_cast<qsizetype>(count)};
    }
    void skip(std::int64_t count) { take(count); }
    QByteArrayView rest() { return take(left()); }

    /// Takes the next bytes as a reader of their own.
    ByteReader block(std::int64_t count) {
        ByteReader inner = *this;
        skip(count);
        inner.m_end = m_position;
        return inner;
    }

    std::int64_t left() const { return m_end - m_position; }

    /// Refuses the file, naming this place in it.
    [[noreturn]] void refuse(const QString& cause) const {
        m_file->refuse(CoreText::tr("byte %1").arg(m_position), cause);
    }

private:
    template <class T>
    T little() {
        return qFromLittleEndian<T>(take(sizeof(T)).data());
    }

    [[noreturn]] void refuseOverrun() const {
        if (m_end == m_file->bytes().size()) {
            m_file->refuseAsCutShort();
        }
        refuse(CoreText::tr("a block is shorter than what it says it holds"));
    }

    const ArtFile* m_file;
    std::int64_t m_position = 0;
    std::int64_t m_end;
};

/// No deflated stream grows by more than this, so a tiny file cannot hold a huge picture.
inline constexpr std::int64_t kBestDeflateRatio = 1032;

} // namespace ks::art
