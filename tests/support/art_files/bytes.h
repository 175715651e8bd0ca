#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>

namespace ks::test {

/// Writes a binary file field by field; little-endian unless a function says otherwise.
struct Bytes {
    QByteArray data;

    Bytes& u8(std::int64_t value) { return raw(QByteArray(1, static_cast<char>(value))); }
    Bytes& u16(std::int64_t value) { return u8(value).u8(value >> 8); }
    Bytes& u32(std::int64_t value) { return u16(value).u16(value >> 16); }
    Bytes& bigU16(std::int64_t value) { return u8(value >> 8).u8(value); }
    Bytes& bigU32(std::int64_t value) { return bigU16(value >> 16).bigU16(value); }
    Bytes& zeros(int count) { return raw(QByteArray(count, 0)); }
    Bytes& raw(const QByteArray& bytes) {
        data += bytes;
        return *this;
    }
};

/// A zlib stream.
inline QByteArray deflated(const QByteArray& bytes) {
    return qCompress(bytes).mid(4);
}

} // namespace ks::test
