#include "render/raster.h"
#include "tests/support/worlds/pictures.h"

#include <gtest/gtest.h>

namespace ks::test {
namespace {

constexpr ks_color kUntinted{255, 255, 255, 255};

/// Draws all of `page`, placed by `transform`.
QImage drawnWhole(const QImage& page, const QTransform& transform, const QRect& view,
                  ks_color tint = kUntinted, QRgb background = 0, ks_blend blend = KS_BLEND_NORMAL,
                  ks_color flash = {}) {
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
    ks_quad_source source{};
    source.flash = flash;
    ks_view_batch batch{};
    batch.blend = blend;
    batch.quad_count = 1;
    return renderQuads({&quad, &source, 1, &batch, 1}, {&page, 1}, view, 1, background);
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

QRgb laid(QRgb art, ks_blend blend, QRgb background) {
    return drawnWhole(solidPicture({1, 1}, art), {}, {0, 0, 1, 1}, kUntinted, background, blend)
        .pixel(0, 0);
}

TEST(Raster, FlashesAfterTintingAndKeepsTheOpacity) {
    const QImage page = solidPicture({1, 1}, qRgba(200, 100, 0, 90));
    const auto flashed = [&](ks_color flash) {
        return drawnWhole(page, {}, {0, 0, 1, 1}, {0, 255, 255, 255}, 0, KS_BLEND_NORMAL, flash)
            .pixel(0, 0);
    };
    EXPECT_EQ(flashed({255, 255, 255, 255}), qRgba(255, 255, 255, 90));
    EXPECT_EQ(flashed({250, 0, 100, 51}), qRgba(50, 80, 20, 90));
}

TEST(Raster, AddsMultipliesAndScreensOverAnOpaqueBackground) {
    constexpr QRgb kGrey = qRgb(102, 102, 102);
    EXPECT_EQ(laid(qRgb(200, 100, 0), KS_BLEND_ADD, kGrey), qRgb(255, 202, 102));
    EXPECT_EQ(laid(qRgb(200, 100, 0), KS_BLEND_MULTIPLY, kGrey), qRgb(80, 40, 0));
    EXPECT_EQ(laid(qRgb(200, 100, 0), KS_BLEND_SCREEN, kGrey), qRgb(222, 162, 102));
    EXPECT_EQ(laid(qRgba(200, 100, 0, 51), KS_BLEND_ADD, kGrey), qRgb(142, 122, 102));
    EXPECT_EQ(laid(qRgba(200, 100, 0, 51), KS_BLEND_MULTIPLY, kGrey), qRgb(98, 90, 82));
    EXPECT_EQ(laid(qRgba(200, 100, 0, 51), KS_BLEND_SCREEN, kGrey), qRgb(126, 114, 102));
}

TEST(Raster, LightOverNothingIsSeeThroughWhereItIsDark) {
    for (const ks_blend blend : {KS_BLEND_ADD, KS_BLEND_SCREEN}) {
        EXPECT_EQ(laid(qRgb(0, 0, 0), blend, 0), 0U);
        EXPECT_EQ(laid(qRgb(85, 17, 0), blend, 0), qRgba(255, 51, 0, 85));
        EXPECT_EQ(laid(qRgb(255, 200, 90), blend, 0), qRgb(255, 200, 90));
    }
}

TEST(Raster, ShadeOverNothingIsSeeThroughWhereItIsLight) {
    EXPECT_EQ(laid(qRgb(255, 255, 255), KS_BLEND_MULTIPLY, 0), 0U);
    EXPECT_EQ(laid(qRgb(155, 155, 155), KS_BLEND_MULTIPLY, 0), qRgba(0, 0, 0, 100));
    EXPECT_EQ(laid(qRgb(255, 170, 170), KS_BLEND_MULTIPLY, 0), qRgba(255, 0, 0, 85));
}

} // namespace
} // namespace ks::test
