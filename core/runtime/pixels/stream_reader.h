#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

struct ZSTD_DCtx_s;

namespace ks::runtime {

/// Reads the numbers and streams of a page. Once anything is wrong it gives zeros and nothing.
class StreamReader {
public:
    explicit StreamReader(std::span<const std::uint8_t> bytes);

    std::size_t number(std::size_t largest);
    std::span<const std::uint8_t> take(std::size_t count);
    /// A count of bytes, then those bytes as they are.
    std::span<const std::uint8_t> bytes();
    /// A stream of at most `largest` bytes, decompressed if need be.
    std::vector<std::uint8_t> stream(std::size_t largest);

    bool failed() const { return m_failed; }
    bool atEnd() const { return m_rest.empty(); }

private:
    std::span<const std::uint8_t> m_rest;
    std::unique_ptr<ZSTD_DCtx_s, std::size_t (*)(ZSTD_DCtx_s*)> m_zstd;
    bool m_failed = false;
};

} // namespace ks::runtime
