#pragma once

#include "widgets/canvas/tools/tool.h"

#include <QCoreApplication>

namespace ks {

/// Shows an Emit's origin, fan, speeds, area and gravity, with handles for them. Each handle keeps
/// some way from the others, so that all can be grabbed while their values are 0. Use it at once.
class EmitGuide {
    Q_DECLARE_TR_FUNCTIONS(EmitGuide)

public:
    /// How much the speeds and the gravity are drawn shortened.
    struct Scale {
        double speed = 1;
        double gravity = 1;
    };

    /// `toWorld` is from the space of the sprite or its socket.
    EmitGuide(const CanvasView& view, Id node, const Spray& spray, const QTransform& toWorld,
              Scale scale);

    /// Changes the scale if a handle is out of view, or if there is ample room. Returns it.
    Scale fitToView();

    void paint(Overlay& overlay) const;
    std::vector<Handle> handles() const;
    void nudge(Document& document, QPoint delta) const;

private:
    /// Changes the Emit as it was at the press, and returns the readout.
    using Change = QString (EmitGuide::*)(Spray&, const Pointer&) const;

    /// From the origin, in the Emit's own space.
    QLineF rayTo(QPointF world) const;
    QPointF worldAt(double radius, double degrees) const;
    /// A speed shows as the way that it covers in this many seconds.
    double seconds() const;
    /// In the world, for each px/s².
    double gravityArrow() const;
    double leastRadius() const;
    double mostRadius() const;
    double spreadRadius() const;
    QPointF areaCorner() const;
    QPointF gravityBase() const;
    QPointF gravityTip() const;
    double speedChange(const Pointer& now) const;

    QString moveOrigin(Spray& spray, const Pointer& now) const;
    QString aim(Spray& spray, const Pointer& now) const;
    QString setLeastSpeed(Spray& spray, const Pointer& now) const;
    QString setSpread(Spray& spray, const Pointer& now) const;
    QString setArea(Spray& spray, const Pointer& now) const;
    QString setGravity(Spray& spray, const Pointer& now) const;

    Id m_node;
    Spray m_spray;
    QTransform m_toWorld;
    /// One pixel of the view, in the world and in the Emit's space.
    double m_worldPixel;
    double m_pixel;
    Scale m_scale;
    /// The part of the world in which a handle can be grabbed.
    QRectF m_inView;
};

} // namespace ks
