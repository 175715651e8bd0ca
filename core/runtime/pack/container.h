#pragma once

#include <kinesprite/kinesprite.h>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

/// The outside of a pack: a header and tagged sections.
namespace ks::runtime {

using Bytes = std::span<const std::uint8_t>;

inline constexpr std::string_view kPackMagic = "KSPK";
/// The magic, the version, the file's size and the checksum of all that follows. A saved world
/// starts in the same way.
inline constexpr std::size_t kHeaderSize = 16;
inline constexpr std::size_t kVersionPlace = 4;
inline constexpr std::size_t kSizePlace = 8;
inline constexpr std::size_t kChecksumPlace = 12;
inline constexpr std::string_view kPlainTablesTag = "TABL";
inline constexpr std::string_view kCompressedTablesTag = "TABZ";
inline constexpr std::string_view kPageTag = "PAGE";

/// Why a pack was refused; false when it was not.
struct Refusal {
    const char* reason = nullptr;
    ks_result result = KS_ERROR_BAD_PACK;
    explicit operator bool() const { return reason != nullptr; }
};

struct Sections {
    std::uint32_t version = 0;
    std::vector<std::uint8_t> tables;
    /// These point into the file.
    std::vector<Bytes> pages;
};

inline std::uint32_t wordAt(Bytes bytes, std::size_t at) {
    return std::uint32_t{bytes[at]} | std::uint32_t{bytes[at + 1]} << 8U |
           std::uint32_t{bytes[at + 2]} << 16U | std::uint32_t{bytes[at + 3]} << 24U;
}

/// The CRC-32 of zlib and PNG.
std::uint32_t checksum(Bytes bytes);

Refusal readSections(Bytes file, Sections& sections);

} // namespace ks::runtime
