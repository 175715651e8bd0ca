#include "formats/import/pictures/gif_lzw.h"

#include <algorithm>

namespace ks::art {
namespace {

constexpr int kLongestGifCode = 12;

/// What a code stands for is always a run that was already written.
struct GifRun {
    std::size_t start = 0;
    std::size_t length = 0;
};

} // namespace

std::optional<std::vector<std::uint8_t>> expandGifCodes(QByteArrayView codes, int rootBits,
                                                        std::size_t count) {
    if (rootBits < 1 || rootBits >= kLongestGifCode) {
        return std::nullopt;
    }
    const std::size_t clearCode = std::size_t{1} << rootBits;
    const std::size_t firstRun = clearCode + 2;
    std::vector<std::uint8_t> out;
    std::vector<GifRun> runs;
    GifRun previous;
    int codeBits = rootBits + 1;
    std::uint32_t pending = 0;
    int pendingBits = 0;
    const char* next = codes.begin();
    while (out.size() < count) {
        for (; pendingBits < codeBits && next != codes.end(); pendingBits += 8) {
            pending |= static_cast<std::uint32_t>(static_cast<std::uint8_t>(*next++))
                       << pendingBits;
        }
        const std::size_t code = pending & ((1U << codeBits) - 1);
        if (pendingBits < codeBits || code == clearCode + 1) {
            break;
        }
        pending >>= codeBits;
        pendingBits -= codeBits;
        if (code == clearCode) {
            runs.clear();
            previous = {};
            codeBits = rootBits + 1;
            continue;
        }
        if (previous.length > 0 && firstRun + runs.size() < 1U << kLongestGifCode) {
            runs.push_back({previous.start, previous.length + 1});
        }
        previous = {out.size(), 1};
        if (code < clearCode) {
            out.push_back(static_cast<std::uint8_t>(code));
        } else if (code - firstRun < runs.size()) {
            const GifRun run = runs[code - firstRun];
            previous.length = run.length;
            for (std::size_t i = 0; i < run.length; ++i) {
                out.push_back(out[run.start + i]);
            }
        } else {
            return std::nullopt;
        }
        if (firstRun + runs.size() >= 1U << codeBits && codeBits < kLongestGifCode) {
            ++codeBits;
        }
    }
    out.resize(std::min(out.size(), count));
    return out;
}

} // namespace ks::art
