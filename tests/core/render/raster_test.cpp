#include "render/raster.h"
#include "tests/support/worlds/pictures.h"

#include <gtest/gtest.h>

namespace ks::test {
namespace {

constexpr ks_color kUntinted{255, 255, 255, 255};

/// Draws all of `page`, placed by `transform`.
QImage drawnWhole(const QImage& page, const QTransform& transform, const QRect& view,
                  ks_color tint = kUntinted, QRgb background = 0) {
    ks_quad quad{};
    const std::array<QPointF, 4> corners{QPointF(0, 0), QPointF(1, 0), QPointF(1, 1),
                                         QPointF(0, 1)};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const QPointF uv = corners[index];
        const QPointF at = transform.map(QPointF(uv.x() * page.width(), uv.y() * page.height()));
        ks_vertex& corner = quad.corners[index];
        corner.x = float(at.x());
        corner.y = float(at.y());
        corner.u = float(uv.x());
        corner.v = float(uv.y());
        corner.color = tint;
    }
    ks_batch batch{};
    batch.quad_count = 1;
    return renderQuads({&quad, 1, &batch, 1}, {&page, 1}, view, 1, background);
}

QImage softPicture() {
    return paintedPicture({5, 3},
                          [](int x, int y) { return qRgba(200, 50 * x, 90 * y, 3 + x * 60); });
}

TEST(Raster, KeepsStraightColoursWhenMirroredTurnedOrEnlarged) {
    const QImage page = softPicture();
    for (const QTransform& transform : {QTransform(), QTransform::fromScale(-1, 1),
                                        QTransform().rotate(90), QTransform().rotate(180)}) {
        EXPECT_EQ(drawnWhole(page, transform, transform.mapRect(QRectF(page.rect())).toRect()),
                  page.transformed(transform));
    }
    EXPECT_EQ(drawnWhole(page, QTransform::fromScale(3, 3), {0, 0, 15, 9}),
              paintedPicture({15, 9}, [&](int x, int y) { return page.pixel(x / 3, y / 3); }));
}

TEST(Raster, AHalfPixelOffsetNeitherDropsNorDoublesAColumn) {
    const QImage page = softPicture();
    EXPECT_EQ(drawnWhole(page, QTransform::fromTranslate(0.5, 0.5), {0, 0, 7, 5}),
              page.copy(0, 0, 7, 5));
}

TEST(Raster, ClipsToTheView) {
    const QImage page = softPicture();
    EXPECT_EQ(drawnWhole(page, {}, {2, -1, 5, 3}), page.copy(2, -1, 5, 3));
}

TEST(Raster, TintsAndBlendsOverTheBackground) {
    const QImage page = solidPicture({1, 1}, qRgb(200, 100, 0));
    EXPECT_EQ(drawnWhole(page, {}, {0, 0, 1, 1}, {255, 0, 255, 51}, qRgb(0, 0, 250)).pixel(0, 0),
              qRgb(40, 0, 200));
}

} // namespace
} // namespace ks::test
