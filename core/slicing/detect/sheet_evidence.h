#pragma once

#include "slicing/detect.h"
#include "slicing/detect/name_hint.h"
#include "slicing/ink.h"

namespace ks {

/// Weighs ways to cut a picture against leaving it whole.
class SheetEvidence {
public:
    SheetEvidence(const QImage& keyed, const QString& path, std::vector<QSize> neighbourCells,
                  double wholeScore);

    /// How much more evidence there is for the guess than cutting takes. Above 0, it is a sheet.
    double surplusOf(const SliceGuess& guess) const;
    /// Whether the file's own name gives this grid.
    bool isNamed(const SliceGuess& guess) const;
    bool contradictsName(const SliceGuess& guess) const;
    /// Whether it is a strip of cells that the names of the files beside it give.
    bool isLikeNeighbours(const SliceGuess& guess) const;

private:
    double leadNeededBy(const SliceGuess& guess) const;
    /// How much of the art runs on from one cell into the next, within 0..1.
    double joinedShare(const SliceGuess& guess) const;
    /// Whether the cells are a few pictures, or one row or column, over and over, as in a wall or a
    /// ladder.
    bool isPattern(const SliceGuess& guess) const;

    Ink m_ink;
    NameHint m_hint;
    NameMeaning m_meaning;
    std::vector<QSize> m_neighbourCells;
    double m_wholeScore;
};

} // namespace ks
