#include "slicing/cells.h"
#include "slicing/color_key.h"
#include "slicing/detect.h"
#include "tests/support/common/sheets.h"

#include <QPainter>
#include <gmock/gmock.h>

namespace ks::test {
namespace {

using Mode = Slicing::Mode;

SliceGuess bestGuess(const QImage& picture, const QString& name = {}) {
    return guessSlicings(applyColorKey(picture, detectColorKey(picture)), name).front();
}

/// Whether each frame holds the art of its true cell, and all lie alike, so that nothing jitters.
bool playsLike(const std::vector<QRect>& found, const PaintedSheet& sheet) {
    const QImage keyed = applyColorKey(sheet.picture, detectColorKey(sheet.picture));
    return std::ranges::equal(found, sheet.frames, [&](const QRect& frame, const QRect& cell) {
        return paintedBounds(keyed, frame) == paintedBounds(keyed, cell) &&
               frame.topLeft() - cell.topLeft() == found[0].topLeft() - sheet.frames[0].topLeft();
    });
}

class Detection : public testing::Test {
protected:
    PaintedSheet grid(Motif motif, QSize cell, int frames, const GridLayout& layout) {
        return layOutGrid(paintMotif(motif, cell, frames, random), layout);
    }

    PaintedSheet randomGrid() {
        const auto motif = static_cast<Motif>(random.bounded(5));
        const int width = random.bounded(16, 72);
        const int height = random.bounded(2) == 0 ? width : width * random.bounded(70, 140) / 100;
        const int frames = random.bounded(4, 20);
        GridLayout layout{.columns = random.bounded(2) == 0 ? frames : random.bounded(1, 5)};
        const int dress = random.bounded(6);
        if (dress == 0) {
            layout.margin = layout.spacing = 1;
            layout.lines = 0xff00ff00;
        } else if (dress == 1) {
            layout.spacing = random.bounded(1, 4);
            layout.margin = layout.spacing * random.bounded(2);
        } else if (dress == 2 && motif != Motif::Tiles) {
            layout.background = 0xffff00ff;
        }
        return grid(motif, {width, height}, frames, layout);
    }

    QRandomGenerator random{1};
};

TEST_F(Detection, GivesCellsRatherThanTightBoxes) {
    const PaintedSheet sheet = grid(Motif::Walker, {37, 52}, 14, {.columns = 5});
    const SliceGuess guess = bestGuess(sheet.picture);
    EXPECT_EQ(guess.slicing, (Slicing{Mode::Grid, {.cell = {37, 52}}}));
    EXPECT_EQ(guess.frames, sheet.frames);
}

TEST_F(Detection, FindsMarginAndSpacing) {
    EXPECT_EQ(bestGuess(grid(Motif::Tiles, {16, 16}, 12, {4, 2, 2}).picture).slicing.grid,
              (Grid{{16, 16}, {2, 2}, {2, 2}}));
    EXPECT_EQ(bestGuess(grid(Motif::Tiles, {24, 20}, 12, {4, 0, 1}).picture).slicing.grid,
              (Grid{{24, 20}, {0, 0}, {1, 1}}));
}

TEST_F(Detection, LeavesDrawnLinesOut) {
    for (const Motif motif : {Motif::Walker, Motif::Burst, Motif::Tiles}) {
        const PaintedSheet sheet = grid(motif, {30, 26}, 10, {4, 1, 1, 0, 0xff00ff00});
        EXPECT_EQ(bestGuess(sheet.picture).frames, sheet.frames);
    }
}

TEST_F(Detection, PartsFramesThatTouch) {
    const PaintedSheet sheet = grid(Motif::Tiles, {24, 24}, 20, {.columns = 5});
    EXPECT_EQ(bestGuess(sheet.picture).frames, sheet.frames);
}

TEST_F(Detection, DoesNotPairTheTilesOfALongSheet) {
    const PaintedSheet sheet = grid(Motif::Tiles, {32, 32}, 512, {.columns = 128});
    EXPECT_EQ(bestGuess(sheet.picture).slicing.grid.cell, QSize(32, 32));
}

TEST_F(Detection, KeepsLooseParticlesTogether) {
    for (const int columns : {9, 3, 1}) {
        const PaintedSheet sheet = grid(Motif::Burst, {58, 51}, 9, {.columns = columns});
        EXPECT_EQ(bestGuess(sheet.picture).frames, sheet.frames) << columns;
    }
}

TEST_F(Detection, SeesThroughAnAlmostTransparentBackground) {
    const PaintedSheet sheet = grid(Motif::Walker, {40, 48}, 7, {4, 0, 0, qRgba(0, 0, 0, 3)});
    EXPECT_EQ(bestGuess(sheet.picture).frames, sheet.frames);
}

TEST_F(Detection, IsNotMisledByEnlargedPixels) {
    const QImage small = grid(Motif::Tiles, {16, 16}, 12, {.columns = 4}).picture;
    EXPECT_EQ(bestGuess(small.scaled(small.size() * 4)).slicing.grid, (Grid{.cell = {64, 64}}));
}

TEST_F(Detection, AllowsPaddingToAPowerOfTwo) {
    PaintedSheet sheet = grid(Motif::Walker, {44, 50}, 20, {.columns = 5});
    sheet.picture = sheet.picture.copy(0, 0, 256, 256);
    EXPECT_TRUE(playsLike(bestGuess(sheet.picture).frames, sheet));
}

TEST_F(Detection, LeavesASingleSpriteWhole) {
    for (const Motif motif : {Motif::Walker, Motif::Ring, Motif::Glow, Motif::Tiles}) {
        const QImage sprite = grid(motif, {64, 48}, 1, {}).picture;
        const SliceGuess guess = bestGuess(sprite);
        EXPECT_EQ(guess.slicing.mode, Mode::Whole);
        EXPECT_THAT(guess.frames, testing::ElementsAre(sprite.rect()));
    }
}

TEST_F(Detection, TakesAHintFromTheName) {
    // Two walkers to a frame, which nothing in the picture could tell.
    const QImage pairs = grid(Motif::Walker, {16, 32}, 8, {.columns = 8}).picture;
    EXPECT_EQ(bestGuess(pairs, "run.png").frames.size(), 8U);
    for (const char* name : {"run_32x32.png", "run_strip4.png", "RUN 4X1.PNG"}) {
        EXPECT_EQ(bestGuess(pairs, name).slicing.grid.cell, QSize(32, 32)) << name;
    }
    for (const char* name : {"run_128x32.png", "run_50x50.png", "run_0x0.png", "a_strip0.png"}) {
        EXPECT_EQ(bestGuess(pairs, name).frames.size(), 8U) << name;
    }
}

TEST_F(Detection, OffersRunnersUpThatCutAsTheySay) {
    const QImage picture = grid(Motif::Walker, {32, 32}, 8, {.columns = 4}).picture;
    const std::vector<SliceGuess> guesses = guessSlicings(picture);
    std::vector<Mode> modes;
    for (const SliceGuess& guess : guesses) {
        EXPECT_EQ(sliceFrames(picture, guess.slicing), guess.frames);
        modes.push_back(guess.slicing.mode);
    }
    EXPECT_THAT(modes, testing::IsSupersetOf({Mode::Grid, Mode::Islands, Mode::Whole}));
}

TEST_F(Detection, GetsMostGeneratedGridsRight) {
    constexpr int kSheets = 200;
    int right = 0;
    for (int i = 0; i < kSheets; ++i) {
        const PaintedSheet sheet = randomGrid();
        right += playsLike(bestGuess(sheet.picture).frames, sheet) ? 1 : 0;
    }
    RecordProperty("right", right);
    EXPECT_GE(right, kSheets * 95 / 100);
}

TEST_F(Detection, GivesFramesInsideAnyPicture) {
    for (int i = 0; i < 300; ++i) {
        const QSize size{random.bounded(1, 48), random.bounded(1, 48)};
        QImage picture(size, QImage::Format_RGBA8888);
        picture.fill(i % 3 == 0 ? Qt::magenta : Qt::transparent);
        for (int dots = random.bounded(size.width() * size.height()) >> i % 6; dots > 0; --dots) {
            const QPoint at{random.bounded(size.width()), random.bounded(size.height())};
            picture.setPixel(at, random.generate());
        }
        for (const SliceGuess& guess : guessSlicings(picture, "noise_5x5.png")) {
            ASSERT_FALSE(guess.frames.empty());
            for (const QRect& frame : guess.frames) {
                ASSERT_TRUE(picture.rect().contains(frame)) << i;
            }
        }
    }
}

TEST_F(Detection, StopsWhenCancelled) {
    Progress progress;
    progress.cancel();
    EXPECT_THROW(guessSlicings(randomGrid().picture, {}, &progress), Cancelled);
}

} // namespace
} // namespace ks::test
