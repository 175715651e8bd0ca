#include "compile/pixels/arrangements.h"

#include "compile/pixels/methods.h"

#include <bit>

namespace ks {
namespace {

/// Remembers short stretches of rows that have some detail, to tell which way round a cutout
/// repeats more of the earlier ones.
class SeenStretches {
public:
    explicit SeenStretches(std::size_t pixels) : m_seen(std::bit_ceil(pixels) * 8) {}

    bool isBetterMirrored(const QImage& page, const runtime::PageRect& cutout) {
        const std::vector<std::size_t> plain = unseenIn(page, cutout, false);
        const std::vector<std::size_t> mirrored = unseenIn(page, cutout, true);
        const bool better = mirrored.size() * 23 < plain.size() * 20;
        for (const std::size_t stretch : better ? mirrored : plain) {
            m_seen[stretch] = true;
        }
        return better;
    }

private:
    std::vector<std::size_t> unseenIn(const QImage& page, const runtime::PageRect& cutout,
                                      bool mirrored) const {
        // Each pixel's share has left the hash after this many more.
        constexpr int kLength = 6;
        constexpr int kShift = 64 / kLength + 1;
        constexpr std::uint64_t kMixer = 0x9e3779b97f4a7c15;
        std::vector<std::size_t> unseen;
        for (int y = cutout.y; y < cutout.y + cutout.height; ++y) {
            const uchar* row = page.constScanLine(y) + cutout.x * 4;
            std::uint64_t hash = 0;
            std::uint32_t last = 0;
            unsigned changes = 0;
            for (int x = 0; x < cutout.width; ++x) {
                const std::uint32_t pixel =
                    runtime::readPixel(row + (mirrored ? cutout.width - 1 - x : x) * 4);
                hash = (hash << kShift) + (pixel * kMixer >> 24);
                changes = (changes << 1 | unsigned(pixel != last)) % (1U << (kLength - 1));
                last = pixel;
                const std::size_t stretch = (hash * kMixer >> 36) & (m_seen.size() - 1);
                if ((changes & (changes - 1)) != 0 && x + 1 >= kLength && !m_seen[stretch]) {
                    unseen.push_back(stretch);
                }
            }
        }
        return unseen;
    }

    std::vector<bool> m_seen;
};

std::vector<bool> chooseMirrors(const BlockSource& source) {
    SeenStretches seen(runtime::totalArea(source.cutouts));
    std::vector<bool> mirrored;
    for (const runtime::PageRect& cutout : source.cutouts) {
        mirrored.push_back(seen.isBetterMirrored(source.page, cutout));
    }
    return std::ranges::count(mirrored, true) > 0 ? mirrored : std::vector<bool>();
}

/// Undoes the trimming of rows, so that what stands still from frame to frame is always the same
/// distance back.
runtime::Arrangement aligned(runtime::Arrangement arrangement, const BlockSource& source) {
    for (const QPoint trim : source.trims) {
        arrangement.indents.push_back(arrangement.transposed ? trim.y() : trim.x());
    }
    const std::int32_t least = std::ranges::min(arrangement.indents);
    for (std::size_t index = 0; index < source.cutouts.size(); ++index) {
        const runtime::PageRect& cutout = source.cutouts[index];
        arrangement.indents[index] -= least;
        arrangement.rowLength = std::max(
            arrangement.rowLength,
            arrangement.indents[index] + (arrangement.transposed ? cutout.height : cutout.width));
    }
    return arrangement;
}

} // namespace

std::vector<runtime::Arrangement> proposeArrangements(const BlockSource& source) {
    const std::vector<bool> mirrored = chooseMirrors(source);
    std::vector<runtime::Arrangement> arrangements;
    for (const bool transposed : {false, true}) {
        arrangements.push_back({.transposed = transposed});
        if (!mirrored.empty()) {
            arrangements.push_back({.transposed = transposed, .mirrored = mirrored});
        }
        const runtime::Arrangement padded = aligned({.transposed = transposed}, source);
        if (std::size_t(padded.rowLength) <= runtime::kLongestAlignedRow &&
            runtime::layOutBlock(source.cutouts, padded).cells >
                runtime::totalArea(source.cutouts)) {
            arrangements.push_back(padded);
        }
    }
    return arrangements;
}

QByteArray encodeBlockHead(runtime::BlockMethod method, const runtime::Arrangement& arrangement) {
    const std::vector<bool>& mirrored = arrangement.mirrored;
    QByteArray bytes(1, char(int(method) | (arrangement.transposed ? runtime::BlockTransposed : 0) |
                             (mirrored.empty() ? 0 : runtime::BlockMirrors) |
                             (arrangement.indents.empty() ? 0 : runtime::BlockAligned)));
    for (std::size_t cutout = 0; cutout < mirrored.size(); ++cutout) {
        if (cutout % 8 == 0) {
            bytes.append('\0');
        }
        bytes.back() = char(bytes.back() | int(mirrored[cutout]) << cutout % 8);
    }
    if (!arrangement.indents.empty()) {
        appendPixelVarint(bytes, std::size_t(arrangement.rowLength));
    }
    for (const std::int32_t indent : arrangement.indents) {
        appendPixelVarint(bytes, std::size_t(indent));
    }
    return bytes;
}

std::vector<std::uint32_t> gatherCells(const QImage& page, const runtime::BlockLayout& layout) {
    std::vector<std::uint32_t> cells(layout.cells);
    for (const auto& [cutout, first, across, down] : layout.walks) {
        for (int y = 0; y < cutout.height; ++y) {
            const uchar* row = page.constScanLine(cutout.y + y) + cutout.x * 4;
            for (int x = 0; x < cutout.width; ++x) {
                cells[std::size_t(first + x * across + y * down)] = runtime::readPixel(row + x * 4);
            }
        }
    }
    return cells;
}

} // namespace ks
