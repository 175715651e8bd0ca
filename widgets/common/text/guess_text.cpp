#include "widgets/common/text/guess_text.h"

#include "widgets/common/text/counts.h"

#include <QObject>

namespace ks {

QString describeGuess(const SliceGuess& guess) {
    const QSize cell = guess.slicing.grid.cell;
    QString way = guess.slicing.mode == Slicing::Mode::Islands ? QObject::tr("Islands")
                                                               : QObject::tr("Whole");
    if (guess.slicing.mode == Slicing::Mode::Grid) {
        way = QObject::tr("%1 × %2").arg(cell.width()).arg(cell.height());
    }
    return QObject::tr("%1, %2").arg(way, countOfFrames(guess.frames.size()));
}

QString iconOfGuess(const SliceGuess& guess) {
    if (guess.slicing.mode == Slicing::Mode::Grid) {
        return "grid";
    }
    return guess.slicing.mode == Slicing::Mode::Islands ? "islands" : "frame";
}

bool cutsAlike(const Slicing& a, const Slicing& b) {
    return a.mode == b.mode && (a.mode != Slicing::Mode::Grid || a.grid == b.grid);
}

} // namespace ks
