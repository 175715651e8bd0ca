#include "slicing/feet.h"
#include "tests/support/common/projects.h"

#include <QPainter>

#include <gtest/gtest.h>

namespace ks::test {
namespace {

TEST(Feet, AreUnderTheLegsAndTheSameForAWholeFolder) {
    Project project;
    std::vector<Id> frames = addGridSheet(project, "hero/run", 3, {32, 32});
    std::ranges::copy(addGridSheet(project, "hero/jump", 4, {32, 32}), std::back_inserter(frames));
    ArtLibrary art;
    for (const auto& sheet : project.sheets) {
        QImage picture(128, 32, QImage::Format_RGBA8888);
        picture.fill(0);
        QPainter painter(&picture);
        for (const Frame& frame : sheet->frames) {
            const int lift = sheet->name == "hero/jump" ? 3 + frame.rect.x() / 32 : 0;
            painter.fillRect(frame.rect.x() + 8, 8 - lift, 8, 20, Qt::red);
            // A spear, which reaches far to the right.
            painter.fillRect(frame.rect.x() + 8, 12 - lift, 22, 2, Qt::gray);
        }
        painter.end();
        art.insert(sheet->id, {picture, picture});
    }
    Progress progress;
    const QHash<Id, QPoint> feet = findFeet(project, art, frames, progress);
    EXPECT_EQ(feet.values(), QList<QPoint>(7, {12, 28}));
    EXPECT_EQ(findDrawnBoxes(project, art, frames, progress).value(frames.back()),
              QRect(8, 2, 22, 20));
}

} // namespace
} // namespace ks::test
