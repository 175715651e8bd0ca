#include "render/raster.h"
#include "widgets/canvas/surface/surface.h"

#include <QPainter>
#include <QWidget>

namespace ks {
namespace {

class RasterSurface : public QWidget, public Surface {
public:
    RasterSurface(Source source, QWidget* parent) : QWidget(parent), m_source(std::move(source)) {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

    QWidget& widget() override { return *this; }

    QImage grabPixels() override {
        const CanvasPicture picture = m_source();
        QImage pixels = picture.backdrop;
        drawQuads(pixels,
                  {picture.quads.data(), picture.sources.data(), picture.quads.size(),
                   picture.batches.data(), picture.batches.size()},
                  picture.pages, picture.worldToDevice);
        return pixels;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QImage pixels = grabPixels();
        pixels.setDevicePixelRatio(devicePixelRatioF());
        QPainter(this).drawImage(0, 0, pixels);
    }

private:
    Source m_source;
};

} // namespace

Surface* makeRasterSurface(Surface::Source source, QWidget* parent) {
    return new RasterSurface(std::move(source), parent);
}

} // namespace ks
