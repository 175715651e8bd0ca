#include "slicing/judge.h"
#include "tests/support/common/cast_art.h"
#include "tests/support/common/sheets.h"

#include <QPainter>

#include <gtest/gtest.h>

namespace ks::test {
namespace {

QImage filledWith(QSize size, const QColor& color) {
    QImage picture(size, QImage::Format_RGBA8888);
    picture.fill(color);
    return picture;
}

KeyedGuess takenFor(const QImage& picture, const PictureCase& known = {}) {
    return judgePicture(picture, known).guesses.at(0);
}

bool isUntouched(const KeyedGuess& taken) {
    return !taken.key && taken.guess.slicing.mode == Slicing::Mode::Whole;
}

/// Its wood is grained, or else only shaded.
QImage ladder(bool grained = true) {
    QImage picture = filledWith({56, 64}, Qt::transparent);
    QPainter painter(&picture);
    for (int y = 0; y < 64; ++y) {
        for (int x = 0; x < 56; ++x) {
            const bool isWood = x < 8 || x >= 48 || (y % 16 >= 4 && y % 16 < 10);
            const int row = y % 16;
            const int grain = (7 * x * x + 13 * row * row + 5 * x * row) % 60;
            if (isWood) {
                painter.fillRect(x, y, 1, 1,
                                 grained ? QColor(120 + grain, 80, 30)
                                         : QColor(120 + 6 * row, 80 + x, 30));
            }
        }
    }
    return picture;
}

QImage onBackground(const QImage& art, const QColor& color) {
    QImage picture = filledWith(art.size(), color);
    QPainter(&picture).drawImage(0, 0, art);
    return picture;
}

TEST(Judge, LeavesAPatternWhole) {
    for (const bool grained : {true, false}) {
        ASSERT_GT(guessSlicings(ladder(grained)).at(0).frames.size(), 1U);
        EXPECT_TRUE(isUntouched(takenFor(ladder(grained))));
    }
}

TEST(Judge, LeavesALongButtonWhole) {
    QImage button = filledWith({190, 45}, Qt::transparent);
    QPainter painter(&button);
    painter.setPen(QPen(Qt::darkBlue, 2));
    painter.setBrush(QColor(40, 160, 230));
    painter.drawRoundedRect(1, 1, 188, 43, 5, 5);
    EXPECT_TRUE(isUntouched(takenFor(button)));
}

TEST(Judge, KeepsTheColoursOfATexturedBackground) {
    QImage tile = filledWith({64, 64}, QColor(200, 200, 200));
    QPainter painter(&tile);
    for (const QPoint corner : {QPoint(8, 8), QPoint(40, 8), QPoint(8, 40), QPoint(40, 40)}) {
        painter.fillRect(QRect(corner, QSize(16, 16)), QColor(215, 215, 215));
    }
    const Verdict verdict = judgePicture(tile, {});
    EXPECT_TRUE(isUntouched(verdict.guesses.at(0)));
    EXPECT_EQ(verdict.guesses.at(1).key, qRgb(200, 200, 200));
}

TEST(Judge, KeysOneSpriteOnlyOnAColourThatIsMeantForThat) {
    EXPECT_EQ(takenFor(onBackground(walkerStrip(1), Qt::magenta)).key, qRgb(255, 0, 255));
    const Verdict onWhite = judgePicture(onBackground(walkerStrip(1), Qt::white), {});
    EXPECT_TRUE(isUntouched(onWhite.guesses.at(0)));
    EXPECT_TRUE(onWhite.isDoubtful);
}

TEST(Judge, KeysAndSlicesASheetOnAnyFlatColour) {
    const Verdict verdict = judgePicture(onBackground(walkerStrip(6), Qt::white), {});
    EXPECT_EQ(verdict.guesses.at(0).key, qRgb(255, 255, 255));
    EXPECT_EQ(verdict.guesses[0].guess.frames.size(), 6U);
    EXPECT_TRUE(isUntouched(verdict.guesses.at(1)));
}

TEST(Judge, TakesEvidenceFromTheNameAndTheNeighbours) {
    EXPECT_EQ(takenFor(ladder(), {"rungs_56x16.png"}).guess.frames.size(), 4U);
    EXPECT_EQ(takenFor(ladder(), {"rungs.png", {{56, 16}}}).guess.frames.size(), 4U);
    EXPECT_TRUE(isUntouched(takenFor(ladder(), {"rungs.png", {{32, 32}}})));
}

TEST(Judge, CutsEveryGeneratedSheetAsDetectionDoes) {
    QRandomGenerator random(3);
    for (int trial = 0; trial < 100; ++trial) {
        const int frames = random.bounded(4, 16);
        const QSize cell(random.bounded(16, 64), random.bounded(24, 48));
        const QImage sheet =
            layOutGrid(paintMotif(static_cast<Motif>(trial % 5), cell, frames, random),
                       {.columns = trial % 2 == 0 ? frames : 4})
                .picture;
        EXPECT_EQ(takenFor(sheet, {.detectsKey = false}).guess.frames,
                  guessSlicings(sheet).at(0).frames)
            << trial;
    }
}

} // namespace
} // namespace ks::test
