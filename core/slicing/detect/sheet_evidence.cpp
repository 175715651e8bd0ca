#include "slicing/detect/sheet_evidence.h"

#include "slicing/cells.h"

#include <QSet>

#include <algorithm>
#include <limits>
#include <map>

namespace ks {
namespace {

// Leads over the whole picture, in the units of SliceGuess::score. Real sheets nearly all lead by
// more than the first, and single sprites by less.
constexpr double kClearLead = 6;
constexpr double kSomeLead = 2;
constexpr double kNever = std::numeric_limits<double>::infinity();

/// Frames as thin as this are more often the parts of one sprite.
bool areSlivers(const std::vector<QRect>& frames) {
    constexpr int kThinnest = 6;
    const auto isSliver = [](const QRect& frame) {
        return std::min(frame.width(), frame.height()) <= kThinnest;
    };
    return 2 * std::ranges::count_if(frames, isSliver) > std::ssize(frames);
}

bool areAllAlike(const std::map<int, std::size_t>& hashes) {
    return hashes.size() > 1 && std::ranges::all_of(hashes, [&](const auto& each) {
               return each.second == hashes.begin()->second;
           });
}

double stretchOf(QSize size) {
    return double(std::max(size.width(), size.height())) / std::min(size.width(), size.height());
}

} // namespace

SheetEvidence::SheetEvidence(const QImage& keyed, const QString& path,
                             std::vector<QSize> neighbourCells, double wholeScore)
    : m_ink(keyed), m_hint(readNameHint(path)), m_meaning(meaningOfName(path)),
      m_neighbourCells(std::move(neighbourCells)), m_wholeScore(wholeScore) {}

double SheetEvidence::surplusOf(const SliceGuess& guess) const {
    if (guess.isDrawn) {
        // Two or three panels in a small square are one tile's decoration.
        const bool isTile = guess.frames.size() < 4 && stretchOf(m_ink.size()) < 1.5;
        return isTile || isPattern(guess) ? -kClearLead : kClearLead;
    }
    return guess.score - m_wholeScore - leadNeededBy(guess);
}

bool SheetEvidence::isNamed(const SliceGuess& guess) const {
    const Grid& grid = guess.slicing.grid;
    return guess.slicing.mode == Slicing::Mode::Grid &&
           (grid.cell == m_hint.cell || gridCount(m_ink.size(), grid) == m_hint.count);
}

bool SheetEvidence::contradictsName(const SliceGuess& guess) const {
    return (m_hint.cell.isValid() || m_hint.count.isValid()) && !isNamed(guess);
}

bool SheetEvidence::isLikeNeighbours(const SliceGuess& guess) const {
    const QSize cell = guess.slicing.grid.cell;
    return guess.slicing.mode == Slicing::Mode::Grid && !m_hint.count.isValid() &&
           (cell.height() == m_ink.height() || cell.width() == m_ink.width()) &&
           std::ranges::count(m_neighbourCells, cell) > 0;
}

double SheetEvidence::leadNeededBy(const SliceGuess& guess) const {
    constexpr int kLargestTile = 128;
    if (isNamed(guess)) {
        return 0;
    }
    if (isLikeNeighbours(guess)) {
        return -kSomeLead;
    }
    const bool isOneCell =
        m_ink.size() == m_hint.cell || std::ranges::count(m_neighbourCells, m_ink.size()) > 0;
    const bool isSmall = std::max(m_ink.width(), m_ink.height()) <= kLargestTile;
    if (isSmall && stretchOf(m_ink.size()) < 2 && areSlivers(guess.frames)) {
        return kNever;
    }
    double needed = kSomeLead;
    if (guess.slicing.mode == Slicing::Mode::Grid) {
        const double joined = joinedShare(guess);
        if (joined > 0.25 && isPattern(guess)) {
            return kNever;
        }
        // The halves of one symmetrical sprite are long and thin.
        const bool areHalves = guess.frames.size() == 2 &&
                               stretchOf(guess.slicing.grid.cell) > 1.7 &&
                               stretchOf(m_ink.size()) < 1.5;
        needed = areHalves ? kClearLead : kClearLead * std::min(1.0, 2 * joined);
    }
    if (m_meaning == NameMeaning::Sheet) {
        return 0;
    }
    return needed + ((isOneCell && isSmall) || m_meaning == NameMeaning::Still ? kClearLead : 0);
}

double SheetEvidence::joinedShare(const SliceGuess& guess) const {
    const auto isArt = [this](int x, int y) { return m_ink.isArt(m_ink.row(y)[x]); };
    const QSize count = gridCount(m_ink.size(), guess.slicing.grid);
    const QPoint first = guess.slicing.grid.margin;
    // The art that crosses each cell's left and top edge, and what crosses a usual line within it.
    double crossing = 0;
    double usual = 0;
    for (const QRect& cell : guess.frames) {
        double mass = 0;
        for (int y = cell.top(); y <= cell.bottom(); ++y) {
            mass +=
                double(std::count_if(m_ink.row(y) + cell.left(), m_ink.row(y) + cell.right() + 1,
                                     [this](InkPixel pixel) { return m_ink.isArt(pixel); }));
        }
        if (count.width() > 1 && cell.left() > first.x()) {
            usual += mass / cell.width();
            for (int y = cell.top(); y <= cell.bottom(); ++y) {
                crossing += isArt(cell.left(), y) && isArt(cell.left() - 1, y) ? 1 : 0;
            }
        }
        if (count.height() > 1 && cell.top() > first.y()) {
            usual += mass / cell.height();
            for (int x = cell.left(); x <= cell.right(); ++x) {
                crossing += isArt(x, cell.top()) && isArt(x, cell.top() - 1) ? 1 : 0;
            }
        }
    }
    return usual > 0 ? std::min(1.0, crossing / usual) : 0;
}

bool SheetEvidence::isPattern(const SliceGuess& guess) const {
    constexpr qsizetype kMostMotifs = 4;
    QSet<std::size_t> different;
    std::map<int, std::size_t> rows;
    std::map<int, std::size_t> columns;
    for (const QRect& cell : guess.frames) {
        std::size_t hash = 0;
        for (int y = cell.top(); y <= cell.bottom(); ++y) {
            hash = qHashBits(m_ink.row(y) + cell.left(),
                             sizeof(InkPixel) * std::size_t(cell.width()), hash);
        }
        different.insert(hash);
        rows[cell.top()] = qHash(hash, rows[cell.top()]);
        columns[cell.left()] = qHash(hash, columns[cell.left()]);
    }
    return areAllAlike(rows) || areAllAlike(columns) ||
           (different.size() <= kMostMotifs && 2 * different.size() <= std::ssize(guess.frames));
}

} // namespace ks
