#pragma once

#include <kinesprite/kinesprite.h>

#include <QImage>
#include <QTransform>

#include <functional>
#include <vector>

class QWidget;

namespace ks {

/// Everything that lies under the canvas's overlays, for one repaint.
struct CanvasPicture {
    /// Opaque, one pixel for each device pixel.
    QImage backdrop;
    std::vector<QImage> pages;
    std::vector<ks_quad> quads;
    std::vector<ks_quad_source> sources;
    std::vector<ks_view_batch> batches;
    QTransform worldToDevice;

    /// Adds a view on top, multiplied by `tint`, flash and all. Its pages start at `firstPage`.
    void append(const ks_view& list, QRgb tint = qRgb(255, 255, 255), int firstPage = 0);
};

/// A widget that draws a CanvasPicture, with or without OpenGL. Both give the same pixels.
class Surface {
public:
    using Source = std::function<CanvasPicture()>;

    virtual ~Surface() = default;

    virtual QWidget& widget() = 0;
    /// Draws now and returns the device pixels.
    virtual QImage grabPixels() = 0;
    /// Of the last repaint: one for the backdrop and one for each batch. 0 without OpenGL.
    virtual int drawCalls() const { return 0; }
};

/// Why OpenGL cannot be used, or empty. A QOpenGLWidget crashes without it, so ask first.
QString whyNoOpenGl();

/// `failed` is told why, if it turns out that OpenGL cannot draw the picture.
Surface* makeGlSurface(Surface::Source source, std::function<void(const QString&)> failed,
                       QWidget* parent);
Surface* makeRasterSurface(Surface::Source source, QWidget* parent);

} // namespace ks
