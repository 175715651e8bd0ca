#include "runtime/pack/container.h"

#include "runtime/limits.h"
#include "runtime/pack/schema.h"

#include <zstd.h>

#include <array>

namespace ks::runtime {
namespace {

/// Table N advances a byte that lies N places from the end of an eight-byte block.
auto makeCrcTables() {
    std::array<std::array<std::uint32_t, 256>, 8> tables{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        std::uint32_t crc = byte;
        for (auto& table : tables) {
            for (int bit = 0; bit < 8; ++bit) {
                crc = crc >> 1U ^ ((crc & 1U) != 0 ? 0xEDB88320U : 0U);
            }
            table[byte] = crc;
        }
    }
    return tables;
}

std::string_view tagAt(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), 4};
}

Refusal checkHeader(Bytes file) {
    if (file.size() < 4 || tagAt(file) != kPackMagic) {
        return {"it is not a Kinesprite pack"};
    }
    if (file.size() < kHeaderSize) {
        return {"the pack is cut short"};
    }
    if (wordAt(file, kVersionPlace) > kPackVersion) {
        return {"the pack was made by a newer Kinesprite", KS_ERROR_NEWER_PACK};
    }
    if (wordAt(file, kSizePlace) != file.size()) {
        return {wordAt(file, kSizePlace) > file.size() ? "the pack is cut short"
                                                       : "the pack is longer than its header says"};
    }
    if (wordAt(file, kVersionPlace) == 0 ||
        wordAt(file, kChecksumPlace) != checksum(file.subspan(kHeaderSize))) {
        return {"the pack is damaged: its checksum is wrong"};
    }
    return {};
}

Refusal expandTables(Bytes compressed, std::vector<std::uint8_t>& tables) {
    const unsigned long long size = ZSTD_getFrameContentSize(compressed.data(), compressed.size());
    if (size > limits::kTableBytes) {
        return {"the pack's tables are damaged or too large"};
    }
    tables.resize(static_cast<std::size_t>(size));
    if (ZSTD_decompress(tables.data(), tables.size(), compressed.data(), compressed.size()) !=
        size) {
        return {"the pack's tables cannot be decompressed"};
    }
    return {};
}

} // namespace

std::uint32_t checksum(Bytes bytes) {
    // Not constexpr, because 8 kB that cannot be compressed would be much of the web package.
    static const auto tables = makeCrcTables();
    std::uint32_t crc = ~0U;
    for (; bytes.size() >= 8; bytes = bytes.subspan(8)) {
        const std::uint64_t block =
            std::uint64_t{wordAt(bytes, 4)} << 32U | (wordAt(bytes, 0) ^ crc);
        crc = 0;
        for (unsigned place = 0; place < 8; ++place) {
            crc ^= tables[7 - place][block >> (8 * place) & 255U];
        }
    }
    for (const std::uint8_t byte : bytes) {
        crc = crc >> 8U ^ tables[0][(crc ^ byte) & 255U];
    }
    return ~crc;
}

Refusal readSections(Bytes file, Sections& sections) {
    if (const Refusal refusal = checkHeader(file)) {
        return refusal;
    }
    sections.version = wordAt(file, kVersionPlace);
    bool hasTables = false;
    for (Bytes rest = file.subspan(kHeaderSize); !rest.empty();) {
        if (rest.size() < 8 || wordAt(rest, 4) > rest.size() - 8) {
            return {"a section runs past the end of the pack"};
        }
        const std::string_view tag = tagAt(rest);
        const Bytes body = rest.subspan(8, wordAt(rest, 4));
        rest = rest.subspan(8 + body.size());
        if (tag == kPageTag) {
            sections.pages.push_back(body);
        } else if (tag == kPlainTablesTag || tag == kCompressedTablesTag) {
            if (hasTables) {
                return {"the pack has two sets of tables"};
            }
            hasTables = true;
            if (tag == kPlainTablesTag) {
                sections.tables.assign(body.begin(), body.end());
            } else if (const Refusal refusal = expandTables(body, sections.tables)) {
                return refusal;
            }
        } else if (tag[0] < 'a' || tag[0] > 'z') {
            return {"the pack has a section that needs a newer Kinesprite", KS_ERROR_NEWER_PACK};
        }
    }
    return {hasTables ? nullptr : "the pack has no tables"};
}

} // namespace ks::runtime
