#include "runtime/pixels/stream_reader.h"

#include "runtime/pixels/page_format.h"

#include <zstd.h>

namespace ks::runtime {

StreamReader::StreamReader(std::span<const std::uint8_t> bytes)
    : m_rest(bytes), m_zstd(nullptr, ZSTD_freeDCtx) {}

std::span<const std::uint8_t> StreamReader::take(std::size_t count) {
    m_failed = m_failed || count > m_rest.size();
    if (m_failed) {
        return {};
    }
    const auto taken = m_rest.first(count);
    m_rest = m_rest.subspan(count);
    return taken;
}

std::size_t StreamReader::number(std::size_t largest) {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 35; shift += 7) {
        const auto byte = take(1);
        if (byte.empty()) {
            break;
        }
        value |= std::uint64_t{byte[0] & 0x7fU} << shift;
        if (value > largest) {
            break;
        }
        if (byte[0] < 0x80) {
            return std::size_t(value);
        }
    }
    m_failed = true;
    return 0;
}

std::span<const std::uint8_t> StreamReader::bytes() {
    return take(number(m_rest.size()));
}

std::vector<std::uint8_t> StreamReader::stream(std::size_t largest) {
    const std::size_t head = number(2 * largest + 1);
    const auto stored = take(head / 2);
    if (head % 2 == 0) {
        return {stored.begin(), stored.end()};
    }
    std::vector<std::uint8_t> frame(kZstdMagic.size() + stored.size());
    std::copy(stored.begin(), stored.end(),
              std::copy(kZstdMagic.begin(), kZstdMagic.end(), frame.begin()));
    if (!m_zstd) {
        m_zstd.reset(ZSTD_createDCtx());
    }
    // Zstd's answers for "unknown" and "error" are larger than any size.
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (m_zstd && size <= largest) {
        std::vector<std::uint8_t> plain(size);
        if (ZSTD_decompressDCtx(m_zstd.get(), plain.data(), plain.size(), frame.data(),
                                frame.size()) == size) {
            return plain;
        }
    }
    m_failed = true;
    return {};
}

} // namespace ks::runtime
