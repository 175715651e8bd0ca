#include "widgets/theme/svg.h"

#include <QImage>
#include <QPainter>

#include <nanosvg/nanosvg.h>
#include <nanosvg/nanosvgrast.h>

#include <memory>

namespace ks {

// NanoSVG draws all that the icons use, and spares the Windows build a module of Qt.
void drawSvg(QPainter& painter, const QByteArray& svg) {
    constexpr float kDotsPerInch = 96;
    QByteArray text = svg;
    const std::unique_ptr<NSVGimage, decltype(&nsvgDelete)> shapes(
        nsvgParse(text.data(), "px", kDotsPerInch), nsvgDelete);
    const std::unique_ptr<NSVGrasterizer, decltype(&nsvgDeleteRasterizer)> rasterizer(
        nsvgCreateRasterizer(), nsvgDeleteRasterizer);
    const int side = painter.viewport().width();
    QImage picture(side, side, QImage::Format_RGBA8888);
    nsvgRasterize(rasterizer.get(), shapes.get(), 0, 0, float(side) / shapes->width, picture.bits(),
                  side, side, int(picture.bytesPerLine()));
    painter.drawImage(0, 0, picture);
}

} // namespace ks
