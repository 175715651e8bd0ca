#include "widgets/canvas/canvas_view.h"

#include "project/queries/lookup.h"
#include "render/rects.h"
#include "widgets/canvas/auto_key.h"
#include "widgets/canvas/canvas_input.h"
#include "widgets/canvas/child_place.h"
#include "widgets/canvas/sprites.h"
#include "widgets/canvas/surface/surface.h"
#include "widgets/canvas/tools/character_tool.h"
#include "widgets/canvas/tools/frame_guides.h"
#include "widgets/common/input/pan_zoom.h"
#include "widgets/theme/theme.h"

#include <QEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ks {
namespace {

constexpr double kClosestFit = 8;
/// Waypoints need room around the sprite.
constexpr double kClosestMotionFit = 3;
constexpr QRectF kEmptyArea(-24, -24, 48, 48);
/// In view pixels.
constexpr double kHandleRadius = 7;

/// A see-through widget. Painting the overlay here rather than on the surface makes it the same,
/// and smooth, with and without OpenGL.
class OverlayLayer : public QWidget {
public:
    OverlayLayer(std::function<void(QPainter&)> paint, QWidget* parent)
        : QWidget(parent), m_paint(std::move(paint)) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        m_paint(painter);
    }

private:
    std::function<void(QPainter&)> m_paint;
};

} // namespace

CanvasView::CanvasView(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_context(context), m_input(new CanvasInput(*this)),
      m_panZoom(new PanZoom(this, context.spaceBar())), m_childPlace(new ChildPlace(context, this)),
      m_overlay(new OverlayLayer([this](QPainter& painter) { paintOverlay(painter); }, this)) {
    setObjectName("canvasView");
    setAccessibleName(tr("Canvas"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 120);
    useSurface(whyNoOpenGl());

    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, [this] {
        followPreview();
        emit refreshed();
    });
    connect(m_panZoom, &PanZoom::changed, this, &CanvasView::dropBackdrop);
    connect(m_panZoom, &PanZoom::movedByUser, this, &CanvasView::stopFitting);
    connect(m_input, &CanvasInput::edited, this, [this] {
        // What the artist has just made on the canvas must not jump away.
        m_keepsFitting = m_fittedNothing && m_keepsFitting;
        if (!m_keepsFitting && m_context.document().selection().subject != kNoId) {
            m_fitted = m_context.document().selection().subject;
        }
    });
    Playback& playback = context.playback();
    connect(&playback, &Playback::timeChanged, this, &CanvasView::refresh);
    connect(&playback, &Playback::previewChanged, this, &CanvasView::refresh);
    connect(&playback, &Playback::playingChanged, this, &CanvasView::refresh);
    connect(&context.document(), &Document::selectionChanged, this, &CanvasView::refresh);
    connect(&context.document(), &Document::gestureEnded, this, &CanvasView::refresh);
    for (const auto changed : {&Document::projectChanged, &Document::artChanged}) {
        connect(&context.document(), changed, this, [this] { m_edited = true; });
    }
    connect(&context.document(), &Document::opened, this, [this] { m_fitted = kNoId; });
}

void CanvasView::useSurface(const QString& whyWithoutOpenGl) {
    m_whyWithoutOpenGl = whyWithoutOpenGl;
    delete m_surface;
    const auto source = [this] { return picture(); };
    const auto failed = [this](const QString& why) {
        QTimer::singleShot(0, this, [this, why] { useSurface(why); });
    };
    m_surface = whyWithoutOpenGl.isEmpty() ? makeGlSurface(source, failed, this)
                                           : makeRasterSurface(source, this);
    QWidget& widget = m_surface->widget();
    widget.setAttribute(Qt::WA_TransparentForMouseEvents);
    widget.setGeometry(rect());
    widget.lower();
    widget.show();
    refresh();
}

QPointF CanvasView::mapFromWorld(QPointF world) const {
    return m_panZoom->mapToView(world);
}

QPointF CanvasView::mapToWorld(QPointF point) const {
    return m_panZoom->mapFromView(point);
}

double CanvasView::worldDistance(double viewPixels) const {
    return viewPixels / m_panZoom->zoom();
}

QTransform CanvasView::worldToDevice() const {
    const QPointF origin = mapFromWorld({}) * devicePixelRatioF();
    const double zoom = m_panZoom->deviceZoom();
    return {zoom, 0, 0, zoom, std::round(origin.x()), std::round(origin.y())};
}

void CanvasView::fit() {
    const QRectF bounds = showsCharacter()
                              ? CharacterTool::room(m_context.playback())
                              : previewBounds(m_context) | m_childPlace->parentBounds();
    m_fitted = shownThing();
    m_keepsFitting = true;
    m_fittedNothing = bounds.isNull();
    // A clip is lined up against the origin, so that must show.
    const QRectF area = showsAnimation() || showsCharacter() ? bounds : bounds | QRectF(0, 0, 1, 1);
    const bool needsRoom = m_fittedNothing || (showsAnimation() && m_context.playback().autoKeys());
    m_panZoom->fit(m_fittedNothing ? kEmptyArea : area,
                   (needsRoom ? kClosestMotionFit : kClosestFit) * devicePixelRatioF());
    // Shrinking drops pixels of the art, which is worse than going without a margin.
    const QSizeF pixels = QSizeF(size()) * devicePixelRatioF();
    if (m_panZoom->deviceZoom() < 1 && bounds.width() <= pixels.width() &&
        bounds.height() <= pixels.height()) {
        m_panZoom->setDeviceZoom(1);
    }
}

void CanvasView::makeRoomForMotion() {
    const double closest = kClosestMotionFit * devicePixelRatioF();
    if (m_keepsFitting && m_panZoom->deviceZoom() > closest) {
        m_panZoom->setDeviceZoom(std::floor(closest));
    }
}

Id CanvasView::shownThing() const {
    const Selection& selection = m_context.document().selection();
    return selection.subject != kNoId ? selection.subject : selection.sheet;
}

bool CanvasView::showsAnimation() const {
    return findAnimation(m_context.document().project(), shownThing()) != nullptr;
}

bool CanvasView::showsCharacter() const {
    return findCharacter(m_context.document().project(), shownThing()) != nullptr;
}

void CanvasView::followPreview() {
    if (m_input->isBusy() || m_context.document().isInGesture() || !isVisible()) {
        return;
    }
    if (shownThing() != m_fitted || (std::exchange(m_edited, false) && hasOutgrownFit())) {
        fit();
    }
}

bool CanvasView::hasOutgrownFit() const {
    if (!m_keepsFitting || !(m_fittedNothing || showsAnimation())) {
        return false;
    }
    const QRectF bounds = previewBounds(m_context);
    return !bounds.isNull() && (m_fittedNothing || !m_panZoom->visibleRect().contains(bounds));
}

void CanvasView::setTool(Tool& tool) {
    if (m_tool != &tool) {
        m_input->cancelDrag();
        if (m_tool) {
            m_tool->setActive(false);
        }
        m_tool = &tool;
        tool.setActive(true);
        dropBackdrop();
    }
}

std::optional<QPointF> CanvasView::mouse() const {
    return m_input->restingMouse();
}

void CanvasView::setScenery(const Scenery& scenery) {
    m_scenery = scenery;
    dropBackdrop();
}

void CanvasView::dropBackdrop() {
    m_backdrop = {};
    refresh();
}

void CanvasView::refresh() {
    m_surface->widget().update();
    m_overlay->update();
    m_refreshTimer.start(0);
}

int CanvasView::drawCalls() const {
    return m_surface->drawCalls();
}

QImage CanvasView::grabSprites(const QColor& background) {
    m_grabBackground = background;
    QImage pixels = m_surface->grabPixels().convertToFormat(QImage::Format_RGB32);
    pixels.setDevicePixelRatio(1);
    m_grabBackground.reset();
    refresh();
    return pixels;
}

CanvasPicture CanvasView::picture() {
    followPreview();
    const QSize pixels = size() * devicePixelRatioF();
    if (m_backdrop.size() != pixels) {
        m_backdrop = renderBackdrop(m_scenery, pixels, worldToDevice(), devicePixelRatioF());
        QPainter painter(&m_backdrop);
        Overlay behind(painter, worldToDevice());
        m_tool->paintBackdrop(behind);
    }
    CanvasPicture picture{.backdrop = m_backdrop, .worldToDevice = worldToDevice()};
    if (m_grabBackground) {
        picture.backdrop.fill(*m_grabBackground);
    }
    Playback& playback = m_context.playback();
    if (Stage* stage = playback.stage()) {
        picture.pages = stage->pack().pages;
        if (m_scenery.onionSkin && !playback.isPlaying() && !m_grabBackground) {
            m_onionSkin.append(picture, playback);
        }
        m_childPlace->draw(picture, *stage);
    }
    return picture;
}

void CanvasView::paintOverlay(QPainter& painter) {
    const std::vector<Handle> handles = m_tool->handles();
    Overlay overlay(painter, m_panZoom->toView(), [&] { return labelObstacles(handles); });
    if (const QString text = emptyText(); !text.isEmpty()) {
        painter.fillRect(rect(), themeColors().backdrop);
        painter.setPen(themeColors().mutedText);
        painter.drawText(rect().adjusted(24, 24, -24, -24), Qt::AlignCenter | Qt::TextWordWrap,
                         text);
    } else {
        if (m_scenery.grid) {
            overlay.pixelGrid(themeColors().grid);
        }
        if (m_scenery.origin && !showsCharacter()) {
            overlay.axes(themeColors().origin);
        }
        paintPlaceholder(overlay);
        if (m_scenery.guides || m_input->isDropping()) {
            paintSocketsAndHitboxes(overlay, m_context);
        }
        m_tool->paint(overlay);
    }
    m_input->paint(overlay, handles);
    paintAutoKeyFrame(painter, *this);
}

std::vector<QRectF> CanvasView::labelObstacles(const std::vector<Handle>& handles) const {
    std::vector<QRectF> obstacles;
    for (const Sprite& sprite : spritesOf(m_context.playback())) {
        obstacles.push_back(rectOf(sprite.actor.state.bounds));
    }
    const QPointF reach = QPointF(1, 1) * worldDistance(kHandleRadius);
    for (const Handle& handle : handles) {
        obstacles.emplace_back(handle.at - reach, handle.at + reach);
    }
    return obstacles;
}

/// Stands in for the sprite of an animation that has none yet, so that its motion shows.
void CanvasView::paintPlaceholder(Overlay& overlay) {
    if (!m_fittedNothing) {
        return;
    }
    const std::vector<Sprite> sprites = spritesOf(m_context.playback());
    if (sprites.size() == 1 && sprites[0].isLead && sprites[0].frame == kNoId &&
        sprites[0].actor.state.visible) {
        const QRectF box(-12, -12, 24, 24);
        overlay.box(box, sprites[0].actor.spriteToWorld, themeColors().mutedText, 0.15,
                    Qt::DashLine);
        overlay.label(sprites[0].position() + box.topRight(), tr("Drop a clip here"));
    }
}

QString CanvasView::emptyText() const {
    Playback& playback = m_context.playback();
    if (const QString error = playback.error(); !error.isEmpty()) {
        return tr("This cannot be previewed.\n%1").arg(error);
    }
    if (playback.stage()) {
        return {};
    }
    return m_context.document().project().sheets.empty()
               ? tr("Drop a sprite sheet on the window to begin.")
               : tr("Pick a clip or an animation in the library, or drop one here.");
}

void CanvasView::resizeEvent(QResizeEvent* /*event*/) {
    m_surface->widget().setGeometry(rect());
    m_overlay->setGeometry(rect());
    if (m_keepsFitting) {
        fit();
    }
    dropBackdrop();
}

void CanvasView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void CanvasView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        dropBackdrop();
    }
    QWidget::changeEvent(event);
}

} // namespace ks
