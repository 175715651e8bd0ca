#include "project/support/error.h"
#include "slicing/cells.h"
#include "slicing/rows.h"

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::ElementsAre;

QImage filledPicture(int width, int height, const QColor& color) {
    QImage picture(width, height, QImage::Format_RGBA8888);
    picture.fill(color);
    return picture;
}

TEST(Cells, NeedNoSpacingAfterTheLast) {
    const Grid grid{{16, 16}, {1, 1}, {1, 1}};
    for (const int width : {52, 51}) {
        EXPECT_THAT(sliceGrid(filledPicture(width, 18, Qt::red), grid),
                    ElementsAre(QRect(1, 1, 16, 16), QRect(18, 1, 16, 16), QRect(35, 1, 16, 16)));
        EXPECT_EQ(gridRemainder({width, 18}, grid), QSize(0, 0));
    }
}

TEST(Cells, LeaveOutEmptyOnesAndGoRowByRow) {
    QImage picture = filledPicture(24, 16, Qt::transparent);
    picture.setPixelColor(0, 15, Qt::red);
    picture.setPixelColor(23, 0, Qt::red);
    EXPECT_THAT(sliceGrid(picture, {.cell = {8, 8}}),
                ElementsAre(QRect(16, 0, 8, 8), QRect(0, 8, 8, 8)));
}

TEST(Cells, ReportWhatIsLeftOver) {
    const Grid grid{.cell = {16, 16}};
    EXPECT_EQ(gridCount({50, 37}, grid), QSize(3, 2));
    EXPECT_EQ(gridRemainder({50, 37}, grid), QSize(2, 5));
}

TEST(Cells, AreNoneIfTheNumbersMakeNoSense) {
    const QImage picture = filledPicture(16, 16, Qt::red);
    for (const Grid& grid : {Grid{.cell = {0, 8}}, Grid{.cell = {17, 8}}, Grid{{8, 8}, {-1, 0}},
                             Grid{{8, 8}, {}, {-8, 0}}, Grid{{INT_MAX, 8}, {INT_MAX, 0}}}) {
        EXPECT_THAT(sliceGrid(picture, grid), testing::IsEmpty());
    }
}

TEST(Cells, AreRefusedPastTheLimitOnFrames) {
    EXPECT_THROW(sliceGrid(filledPicture(400, 400, Qt::red), {.cell = {1, 1}}), Error);
}

TEST(Rows, HoldSpritesOfUnevenHeight) {
    const std::vector<QRect> rects{
        {40, 0, 10, 30}, {0, 40, 10, 10}, {0, 20, 10, 10}, {20, 8, 9, 22}};
    EXPECT_THAT(groupIntoRows(rects), ElementsAre(ElementsAre(2, 3, 0), ElementsAre(1)));
}

} // namespace
} // namespace ks::test
