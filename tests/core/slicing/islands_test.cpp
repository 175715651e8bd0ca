#include "slicing/cells.h"
#include "slicing/detect.h"
#include "tests/support/common/sheets.h"

#include <QPainter>
#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::ElementsAreArray;

std::vector<QRect> islandsOfBlocks(const std::vector<QRect>& blocks) {
    QImage picture(160, 120, QImage::Format_RGBA8888);
    picture.fill(Qt::transparent);
    for (const QRect& block : blocks) {
        QPainter(&picture).fillRect(block, Qt::red);
    }
    return sliceFrames(picture, {.mode = Slicing::Mode::Islands});
}

TEST(Islands, TakeInTheirStrayBits) {
    const std::vector<QRect> blocks{{5, 10, 20, 30}, {12, 6, 3, 2},     {50, 8, 30, 32},
                                    {82, 20, 1, 1},  {110, 15, 25, 25}, {20, 70, 40, 20}};
    const std::vector<QRect> sprites{
        {5, 6, 20, 34}, {50, 8, 33, 32}, {110, 15, 25, 25}, {20, 70, 40, 20}};
    EXPECT_THAT(islandsOfBlocks(blocks), ElementsAreArray(sprites));
}

TEST(Islands, KeepSmallSpritesOfATightAtlasApart) {
    const std::vector<QRect> sprites{{0, 0, 60, 50}, {61, 0, 40, 36}, {102, 0, 6, 6},
                                     {109, 0, 4, 5}, {0, 51, 30, 30}, {31, 51, 5, 5}};
    EXPECT_THAT(islandsOfBlocks(sprites), ElementsAreArray(sprites));
}

TEST(Islands, GiveAPartToTheSpriteThatItCompletes) {
    // The hat is nearer to the sprite above, but the figure below is not packed without it.
    const std::vector<QRect> blocks{{0, 0, 40, 40},  {42, 0, 30, 40}, {74, 0, 44, 38},
                                    {0, 42, 36, 40}, {44, 42, 8, 4},  {38, 52, 24, 30},
                                    {64, 42, 30, 34}};
    const std::vector<QRect> found = islandsOfBlocks(blocks);
    EXPECT_EQ(found.size(), 6U);
    EXPECT_THAT(found, testing::Contains(QRect(38, 42, 24, 40)));
}

TEST(Islands, AreTheBestGuessThoughOneSpriteDwarfsTheRest) {
    QRandomGenerator random(1);
    std::vector<QImage> sprites;
    for (const int side : {120, 22, 15, 26, 18, 12, 24, 17, 20}) {
        sprites.push_back(paintMotif(Motif::Glow, {side, side}, 1, random).front());
    }
    const PaintedSheet atlas = packOnShelves(sprites, 150, 1);
    EXPECT_EQ(guessSlicings(atlas.picture).front().frames, atlas.frames);
}

TEST(Islands, AreTheBestGuessForGeneratedAtlases) {
    constexpr int kAtlases = 60;
    QRandomGenerator random(3);
    int right = 0;
    for (int i = 0; i < kAtlases; ++i) {
        std::vector<QImage> sprites;
        for (int count = random.bounded(8, 30); count > 0; --count) {
            const std::array motifs{Motif::Walker, Motif::Ring, Motif::Glow, Motif::Tiles};
            const QSize size{random.bounded(14, 70), random.bounded(14, 70)};
            sprites.push_back(paintMotif(motifs[random.bounded(4)], size, 3, random)[i % 3]);
        }
        const PaintedSheet atlas = packOnShelves(sprites, 256, 1 + i % 4);
        right += guessSlicings(atlas.picture).front().frames == atlas.frames ? 1 : 0;
    }
    RecordProperty("right", right);
    EXPECT_GE(right, kAtlases * 95 / 100);
}

} // namespace
} // namespace ks::test
