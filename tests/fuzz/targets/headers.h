#pragma once

#include "runtime/pack/container.h"

#include <QByteArray>
#include <QtEndian>

namespace ks::fuzz {

inline runtime::Bytes bytesOf(const QByteArray& file) {
    return {reinterpret_cast<const std::uint8_t*>(file.data()),
            static_cast<std::size_t>(file.size())};
}

/// The readers of packs and saved worlds have to be safe even when the size and the checksum are
/// right.
inline QByteArray withRightHeader(QByteArray file) {
    if (bytesOf(file).size() >= runtime::kHeaderSize) {
        const std::uint32_t sum = runtime::checksum(bytesOf(file).subspan(runtime::kHeaderSize));
        qToLittleEndian<std::uint32_t>(file.size(), file.data() + runtime::kSizePlace);
        qToLittleEndian(sum, file.data() + runtime::kChecksumPlace);
    }
    return file;
}

} // namespace ks::fuzz
