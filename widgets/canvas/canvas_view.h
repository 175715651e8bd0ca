#pragma once

#include "widgets/canvas/onion_skin.h"
#include "widgets/canvas/scenery.h"
#include "widgets/canvas/tools/tool.h"

#include <QTimer>
#include <QWidget>

namespace ks {

class CanvasInput;
class ChildPlace;
class PanZoom;
class Surface;

/// The preview itself: a surface that draws the sprites, and above it the current tool's overlay.
class CanvasView : public QWidget {
    Q_OBJECT

public:
    explicit CanvasView(EditorContext& context, QWidget* parent = nullptr);

    EditorContext& context() const { return m_context; }
    PanZoom& panZoom() const { return *m_panZoom; }
    ChildPlace& childPlace() const { return *m_childPlace; }
    /// From the world to this widget.
    QPointF mapFromWorld(QPointF world) const;
    QPointF mapToWorld(QPointF point) const;
    /// A distance on the screen as it is in the world.
    double worldDistance(double viewPixels) const;
    /// Shows all that the preview covers, and goes on doing so until the artist pans, zooms or
    /// edits on the canvas.
    void fit();
    /// Backs away from a close look at a clip, unless the artist chose that zoom.
    void makeRoomForMotion();
    void stopFitting() { m_keepsFitting = false; }

    Tool& tool() const { return *m_tool; }
    void setTool(Tool& tool);
    /// Where the mouse is in the world, unless it is elsewhere or dragging.
    std::optional<QPointF> mouse() const;

    const Scenery& scenery() const { return m_scenery; }
    void setScenery(const Scenery& scenery);
    /// Asks for a repaint.
    void refresh();
    /// The same, and has the backdrop drawn again too.
    void dropBackdrop();

    /// Why the sprites are drawn without OpenGL, or empty.
    const QString& whyWithoutOpenGl() const { return m_whyWithoutOpenGl; }
    /// OpenGL's draw calls in the last repaint: one for the backdrop and one for each batch.
    int drawCalls() const;
    /// The sprites alone on a plain colour, in device pixels, as the surface draws them.
    QImage grabSprites(const QColor& background);
    /// From the world to the pixels of grabSprites().
    QTransform worldToDevice() const;

signals:
    /// What the view shows has changed. It comes once for any number of changes in a row.
    void refreshed();
    /// Time for the Select tool: Esc was of no use to the tool, or a drop added a sprite.
    void toolDismissed();
    /// A command was given that needs its tool.
    void toolWanted(ks::Tool* tool);
    /// Something was dropped on a socket.
    void socketFilled();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void useSurface(const QString& whyWithoutOpenGl);
    CanvasPicture picture();
    void paintOverlay(QPainter& painter);
    void paintPlaceholder(Overlay& overlay);
    std::vector<QRectF> labelObstacles(const std::vector<Handle>& handles) const;
    QString emptyText() const;
    /// The subject, or else the sheet.
    Id shownThing() const;
    bool showsAnimation() const;
    bool showsCharacter() const;
    void followPreview();
    bool hasOutgrownFit() const;

    EditorContext& m_context;
    /// Made first: the later event filter goes first, and panning must come before the tools.
    CanvasInput* m_input;
    PanZoom* m_panZoom;
    ChildPlace* m_childPlace;
    QWidget* m_overlay;
    Surface* m_surface = nullptr;
    Tool* m_tool = nullptr;
    QTimer m_refreshTimer;
    Scenery m_scenery;
    OnionSkin m_onionSkin;
    QImage m_backdrop;
    std::optional<QColor> m_grabBackground;
    QString m_whyWithoutOpenGl;
    /// What the view was last fitted to.
    Id m_fitted = kNoId;
    bool m_keepsFitting = true;
    bool m_fittedNothing = true;
    /// Since followPreview() last looked.
    bool m_edited = false;
};

} // namespace ks
