#include "slicing/color_key.h"
#include "tests/support/common/sheets.h"

#include <QPainter>
#include <gtest/gtest.h>

namespace ks::test {
namespace {

QImage motifOn(Motif motif, const GridLayout& layout) {
    QRandomGenerator random(7);
    return layOutGrid(paintMotif(motif, {32, 32}, 8, random), layout).picture;
}

TEST(ColorKey, IsTheFlatColourAroundTheArt) {
    for (const QRgb key : {0xffff00ffU, 0xff008080U, 0xffffffffU, 0xff000000U}) {
        EXPECT_EQ(detectColorKey(motifOn(Motif::Walker, {.columns = 4, .background = key})), key);
    }
}

TEST(ColorKey, IsTheCellsColourRatherThanThatOfTheirLines) {
    EXPECT_EQ(detectColorKey(motifOn(Motif::Walker, {4, 1, 1, 0xff336699, 0xff00ff00})),
              0xff336699);
}

TEST(ColorKey, IsNoneForTransparentSheetsAndTiles) {
    EXPECT_FALSE(detectColorKey(motifOn(Motif::Walker, {.columns = 4})));
    EXPECT_FALSE(detectColorKey(motifOn(Motif::Tiles, {.columns = 4})));
    EXPECT_FALSE(detectColorKey(motifOn(Motif::Tiles, {4, 1, 1, 0, 0xff000000})));
}

TEST(ColorKey, IsNotTheSkyOfALandscape) {
    QImage landscape(96, 64, QImage::Format_RGBA8888);
    landscape.fill(Qt::cyan);
    EXPECT_FALSE(detectColorKey(landscape));
    QPainter(&landscape).fillRect(0, 56, 96, 8, Qt::darkGreen);
    EXPECT_FALSE(detectColorKey(landscape));
}

TEST(ColorKey, ClearsThatColourAlone) {
    QImage source(2, 1, QImage::Format_RGB32);
    source.setPixel(0, 0, 0xffff00ff);
    source.setPixel(1, 0, 0xffff00fe);
    const QImage keyed = applyColorKey(source, 0xffff00ff);
    EXPECT_EQ(keyed.pixel(0, 0), 0U);
    EXPECT_EQ(keyed.pixel(1, 0), 0xffff00fe);
    EXPECT_EQ(source.pixel(0, 0), 0xffff00ff);
}

} // namespace
} // namespace ks::test
