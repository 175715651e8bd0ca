#include "widgets/sheet/sheet_painter.h"

#include "slicing/cells.h"
#include "widgets/common/look/checkerboard.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QSet>

namespace ks {
namespace {

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

} // namespace

std::array<FrameGrip, 8> gripsOf(const QRectF& rect) {
    const QPointF middle = rect.center();
    return {{{Qt::LeftEdge | Qt::TopEdge, rect.topLeft()},
             {Qt::RightEdge | Qt::TopEdge, rect.topRight()},
             {Qt::LeftEdge | Qt::BottomEdge, rect.bottomLeft()},
             {Qt::RightEdge | Qt::BottomEdge, rect.bottomRight()},
             {Qt::LeftEdge, {rect.left(), middle.y()}},
             {Qt::RightEdge, {rect.right(), middle.y()}},
             {Qt::TopEdge, {middle.x(), rect.top()}},
             {Qt::BottomEdge, {middle.x(), rect.bottom()}}}};
}

SheetPainter::SheetPainter(QPainter& painter, const QTransform& toView, const QRect& viewport)
    : m_painter(painter), m_toView(toView), m_viewport(viewport),
      m_visible(toView.inverted().mapRect(QRectF(viewport)).toAlignedRect()) {
    QFont font = painter.font();
    font.setPointSizeF(font.pointSizeF() * 0.8);
    painter.setFont(font);
}

QRect SheetPainter::outlineOf(const QRectF& rect) const {
    const QRectF mapped = m_toView.mapRect(rect);
    return {mapped.topLeft().toPoint(), mapped.bottomRight().toPoint() - QPoint(1, 1)};
}

void SheetPainter::drawPicture(const LeanPicture& picture, ReducedPicture& reduced) {
    drawCheckerboard(m_painter, m_toView.mapRect(QRectF(picture.rect())));
    const double zoom = m_toView.m11() * m_painter.device()->devicePixelRatioF();
    if (reduced.cacheKey != picture.cacheKey() || reduced.zoom != zoom) {
        reduced = {picture.cacheKey(), zoom};
    }
    // Averaging more pixels than these would hold up the window; skipping some does not.
    constexpr std::int64_t kMostAveraged = 4096 * 4096;
    const bool averages = zoom < 0.999 && picture.keptPixels() <= kMostAveraged;
    m_painter.save();
    m_painter.setTransform(m_toView, true);
    for (const auto& [page, onPage, at] : picture.partsIn(m_visible)) {
        if (!averages) {
            m_painter.drawImage(at, page, onPage);
            continue;
        }
        QImage& small = reduced.pages[page.cacheKey()];
        if (small.isNull()) {
            small = page.scaled((page.size() * zoom).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                Qt::SmoothTransformation);
        }
        const auto shrink = QTransform::fromScale(double(small.width()) / page.width(),
                                                  double(small.height()) / page.height());
        m_painter.drawImage(QRectF(at, onPage.size()), small, shrink.mapRect(QRectF(onPage)));
    }
    m_painter.restore();
}

void SheetPainter::drawGrid(QSize picture, const Grid& grid) {
    const QSize count = gridCount(picture, grid);
    const QColor veil = withAlpha(themeColors().backdrop, 150);
    const QRect whole = outlineOf(QRect({}, picture));
    m_painter.setPen(themeColors().grid);
    const auto drawAxis = [&](int cells, int cell, int margin, int spacing, int length,
                              const auto& band) {
        int end = 0;
        for (int i = 0; i < cells; ++i) {
            const int begin = margin + i * (cell + spacing);
            m_painter.fillRect(band(end, begin), veil);
            end = begin + cell;
            if (cell * m_toView.m11() >= 4) {
                m_painter.drawRect(band(begin, end));
            }
        }
        m_painter.fillRect(band(end, length), veil);
    };
    drawAxis(count.width(), grid.cell.width(), grid.margin.x(), grid.spacing.x(), picture.width(),
             [&](int begin, int end) {
                 return outlineOf(QRectF(begin, 0, end - begin, picture.height())) & whole;
             });
    drawAxis(count.height(), grid.cell.height(), grid.margin.y(), grid.spacing.y(),
             picture.height(), [&](int begin, int end) {
                 return outlineOf(QRectF(0, begin, picture.width(), end - begin)) & whole;
             });
}

void SheetPainter::drawFrames(const Sheet& sheet, const std::vector<Id>& picked, Id hovered) {
    const ThemeColors& colors = themeColors();
    const QSet<Id> isPicked(picked.begin(), picked.end());
    QList<QRect> plain;
    QList<QRect> bold;
    std::vector<std::size_t> labelled;
    for (std::size_t i = 0; i < sheet.frames.size(); ++i) {
        const Frame& frame = sheet.frames[i];
        if (frame.missing || !frame.rect.intersects(m_visible)) {
            continue;
        }
        const QRect outline = outlineOf(frame.rect);
        const bool selected = isPicked.contains(frame.id);
        (selected ? bold : plain).append(outline);
        if (selected || frame.id == hovered) {
            m_painter.fillRect(outline, selected ? withAlpha(colors.accent, 40) : colors.hoverFill);
        }
        if (outline.width() >= 36 && outline.height() >= 32) {
            labelled.push_back(i);
        }
    }
    m_painter.setPen(withAlpha(colors.text, 70));
    m_painter.drawRects(plain);
    m_painter.setPen(QPen(colors.accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    m_painter.drawRects(bold);
    for (const std::size_t i : labelled) {
        const Frame& frame = sheet.frames[i];
        const QRect outline = outlineOf(frame.rect);
        // A name that is only the sheet's and a number says no more than the number.
        const bool named =
            !frame.name.startsWith(sheet.name) &&
            m_painter.fontMetrics().horizontalAdvance(frame.name) + 8 <= outline.width();
        drawLabel(outline, named ? frame.name : QString::number(i), isPicked.contains(frame.id));
    }
}

void SheetPainter::drawLabel(const QRect& outline, const QString& text, bool picked) {
    const ThemeColors& colors = themeColors();
    const QFontMetrics metrics = m_painter.fontMetrics();
    const QRect tag(outline.topLeft() + QPoint(1, 1),
                    QSize(metrics.horizontalAdvance(text) + 6, metrics.height()));
    m_painter.fillRect(tag, picked ? colors.accent : withAlpha(colors.frame, 170));
    m_painter.setPen(picked ? colors.textOnAccent : colors.mutedText);
    m_painter.drawText(tag, Qt::AlignCenter, text);
}

void SheetPainter::drawGrips(const QRect& frame) {
    m_painter.setPen(themeColors().accent);
    m_painter.setBrush(themeColors().textOnAccent);
    for (const FrameGrip& grip : gripsOf(outlineOf(frame))) {
        m_painter.drawRect(QRect(grip.place.toPoint() - QPoint(3, 3), QSize(6, 6)));
    }
    m_painter.setBrush(Qt::NoBrush);
}

void SheetPainter::drawBand(const QRectF& band) {
    const QRect outline = outlineOf(band) & m_viewport.adjusted(-2, -2, 2, 2);
    m_painter.fillRect(outline, themeColors().selectionFill);
    m_painter.setPen(QPen(themeColors().text, 1, Qt::DashLine));
    m_painter.drawRect(outline);
}

} // namespace ks
