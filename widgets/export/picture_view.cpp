#include "widgets/export/picture_view.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/input/pan_zoom.h"
#include "widgets/common/look/checkerboard.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace ks {

PictureView::PictureView(SpaceBar& spaceBar, QWidget* parent)
    : QWidget(parent), m_panZoom(new PanZoom(this, spaceBar)) {
    setObjectName("exportView");
    setAccessibleName(tr("Preview of the export"));
    setMinimumSize(320, 200);
    connect(m_panZoom, &PanZoom::movedByUser, this, [this] { m_fits = false; });
}

void PictureView::showPicture(const QImage& picture, std::vector<Outline> outlines) {
    const bool resized = picture.size() != m_picture.size();
    m_picture = picture;
    m_outlines = std::move(outlines);
    m_message.clear();
    if (resized) {
        fit();
    }
    update();
}

void PictureView::showMessage(const QString& message, bool isError) {
    showPicture({});
    m_message = message;
    m_isError = isError;
}

void PictureView::fit() {
    constexpr double kLargestZoom = 6;
    m_fits = true;
    if (!m_picture.isNull()) {
        m_panZoom->fit(m_picture.rect(), kLargestZoom);
    }
}

bool PictureView::event(QEvent* event) {
    if (event->type() == QEvent::Resize && m_fits) {
        fit();
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QPointF point = m_panZoom->mapFromView(help->pos());
        const auto found = std::ranges::find_if(m_outlines, [&](const Outline& outline) {
            return QRectF(outline.rect).contains(point);
        });
        QToolTip::showText(help->globalPos(),
                           found == m_outlines.end() ? QString() : plainToolTip(found->name), this);
        return true;
    }
    return QWidget::event(event);
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = themeColors();
    QPainter painter(this);
    painter.fillRect(rect(), colors.backdrop);
    if (m_picture.isNull()) {
        painter.setPen(m_isError ? colors.error : colors.mutedText);
        painter.drawText(rect().adjusted(24, 24, -24, -24), Qt::AlignCenter | Qt::TextWordWrap,
                         m_message);
        return;
    }
    const QTransform toView = m_panZoom->toView();
    const QRectF area = toView.mapRect(QRectF(m_picture.rect()));
    drawCheckerboard(painter, area & QRectF(rect()));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_panZoom->deviceZoom() < 1);
    const QRect visible = m_panZoom->visibleRect().toAlignedRect() & m_picture.rect();
    painter.drawImage(toView.mapRect(QRectF(visible)), m_picture, visible);
    QColor line = colors.accent;
    line.setAlpha(110);
    painter.setPen(QPen(line, 0));
    for (const Outline& outline : m_outlines) {
        constexpr double kSmallestOutlined = 8;
        const QRectF box = toView.mapRect(QRectF(outline.rect));
        if (outline.rect.intersects(visible) &&
            box.width() + box.height() > 2 * kSmallestOutlined) {
            painter.drawRect(box.adjusted(0, 0, -1, -1));
        }
    }
}

} // namespace ks
