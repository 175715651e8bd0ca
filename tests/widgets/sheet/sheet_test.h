#pragma once

#include "project/queries/lookup.h"
#include "tests/support/common/projects.h"
#include "tests/support/common/sheets.h"
#include "tests/support/driver/editor_test.h"

#include <gmock/gmock.h>

namespace ks::test {

/// A test of the sheet view, on ten walkers of 32 x 40 in four columns.
class SheetTest : public EditorTest {
protected:
    void importWalkers(const GridLayout& layout = {.columns = 4}) {
        QRandomGenerator random(4);
        walkers = layOutGrid(paintMotif(Motif::Walker, {32, 40}, 10, random), layout);
        walkers.picture.save(path("walk.png"));
        editor.dropFiles({path("walk.png")});
        editor.playback().pause();
    }

    const Sheet& sheet() const { return *editor.project().sheets.at(0); }
    Place onFrame(int index) const {
        return editor.onSheet(sheet().frames.at(index).rect.center());
    }

    std::vector<QRect> rects() const {
        std::vector<QRect> found;
        for (const Frame& frame : sheet().frames) {
            found.push_back(frame.rect);
        }
        return found;
    }

    /// The frames' places in the sheet.
    std::vector<int> placesOf(const std::vector<Id>& frames) const {
        const FrameIndex index(editor.project());
        std::vector<int> places;
        places.reserve(frames.size());
        for (const Id frame : frames) {
            places.push_back(index.entry(frame).index);
        }
        return places;
    }

    PaintedSheet walkers;
};

} // namespace ks::test
