#include "widgets/canvas/scenery.h"

#include "editing/playback.h"
#include "render/raster.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/look/checkerboard.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace ks {
namespace {

constexpr int kCheckerSquare = 12;
constexpr int kBoundsSamples = 120;
/// A huge scene is fitted by its beginning, so that opening it stays quick.
constexpr std::size_t kMostBoundsQuads = 100'000;

} // namespace

QImage renderBackdrop(const Scenery& scenery, QSize size, const QTransform& worldToDevice,
                      double pixelRatio) {
    QImage backdrop(size, QImage::Format_RGB32);
    const bool plain = scenery.backdrop == Scenery::Backdrop::Color;
    backdrop.fill(plain ? scenery.color : themeColors().backdrop);
    QPainter painter(&backdrop);
    if (scenery.backdrop == Scenery::Backdrop::Checkerboard) {
        // The pattern moves with the world, which makes panning visible.
        const int square = qRound(kCheckerSquare * pixelRatio);
        const QPointF corner(std::fmod(worldToDevice.dx(), 2 * square) - 2 * square,
                             std::fmod(worldToDevice.dy(), 2 * square) - 2 * square);
        drawCheckerboard(painter, QRectF(corner, QPointF(size.width(), size.height())), square);
    } else if (!plain) {
        const QPoint middle(scenery.picture.width() / 2, scenery.picture.height() / 2);
        painter.setTransform(worldToDevice);
        painter.drawImage(scenery.pictureFromOrigin ? QPoint() : -middle, scenery.picture);
    }
    return backdrop;
}

QRectF previewBounds(EditorContext& context) {
    Playback& playback = context.playback();
    QRectF bounds;
    // With a lead that survives, all of its path is in view.
    if (const std::unique_ptr<Stage> stage = playback.makeStage(true)) {
        std::size_t quads = 0;
        for (int sample = 0; sample <= kBoundsSamples && quads < kMostBoundsQuads; ++sample) {
            stage->seek(playback.length() / kBoundsSamples * sample);
            const ks_view list = stage->draw();
            bounds |= quadBounds(list);
            quads += list.quad_count;
        }
    }
    return bounds;
}

} // namespace ks
