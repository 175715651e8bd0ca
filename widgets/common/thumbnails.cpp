#include "widgets/common/thumbnails.h"

#include "editing/document.h"
#include "project/lookup.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace ks {
namespace {

void drawFitted(QPainter& painter, const QRectF& box, const QImage& image, const QRect& source,
                bool flipX, bool flipY) {
    if (image.isNull() || source.isEmpty() || box.isEmpty()) {
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    double scale = std::min(box.width() / source.width(), box.height() / source.height()) * ratio;
    const bool shrinks = scale < 1;
    scale = (shrinks ? scale : std::floor(scale)) / ratio;
    const QSizeF size = QSizeF(source.size()) * scale;
    const QPointF corner = (box.center() - QPointF(size.width(), size.height()) / 2) * ratio;
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, shrinks);
    painter.translate(QPointF(corner.toPoint()) / ratio +
                      QPointF(flipX ? size.width() : 0, flipY ? size.height() : 0));
    painter.scale(flipX ? -1 : 1, flipY ? -1 : 1);
    painter.drawImage(QRectF({}, size), image, source);
    painter.restore();
}

/// The frame that stands for a clip or an animation. `visited` guards against cycles.
Id coverFrame(const Project& project, Id playable, QSet<Id>& visited) {
    if (const Clip* clip = findClip(project, playable)) {
        // Effects start from nearly nothing, so one that plays once shows a later step.
        const std::size_t step = clip->passes == 1 ? clip->steps.size() / 3 : 0;
        return clip->steps.empty() ? kNoId : clip->steps[step].frame;
    }
    const Animation* animation = findAnimation(project, playable);
    if (animation == nullptr || visited.contains(playable)) {
        return kNoId;
    }
    visited.insert(playable);
    Id frame = kNoId;
    forEachNode(animation->root, [&](const Node& node) {
        if (frame == kNoId && linkOf(node) != kNoId) {
            frame = coverFrame(project, linkOf(node), visited);
        }
    });
    return frame != kNoId ? frame : coverFrame(project, animation->previewClip, visited);
}

} // namespace

Thumbnails::Thumbnails(const Document& document) : m_document(document) {
    connect(&document, &Document::projectChanged, this, [this] { m_mayBeStale = true; });
}

void Thumbnails::drawFrame(QPainter& painter, const QRectF& box, Id frame, bool flipX,
                           bool flipY) const {
    if (const std::optional<Place> place = placeOf(frame)) {
        const Sheet& sheet = *m_document.project().sheets[place->sheet];
        drawFitted(painter, box, m_document.art().value(sheet.id).image,
                   sheet.frames[place->frame].rect, flipX, flipY);
    }
}

QPixmap Thumbnails::pixmap(Id thing, int side, double pixelRatio) const {
    const QImage sheet = m_document.art().value(thing).image;
    QSet<Id> visited;
    const Id frame = placeOf(thing) ? thing : coverFrame(m_document.project(), thing, visited);
    if (sheet.isNull() && frame == kNoId) {
        return {};
    }
    QPixmap picture(QSize(side, side) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const QRectF box(0, 0, side, side);
    if (sheet.isNull()) {
        drawFrame(painter, box, frame);
    } else {
        // All of a long strip would shrink to a line.
        const int most = 2 * std::min(sheet.width(), sheet.height());
        drawFitted(painter, box, sheet, sheet.rect() & QRect(0, 0, most, most), false, false);
    }
    return picture;
}

std::optional<Thumbnails::Place> Thumbnails::placeOf(Id frame) const {
    const auto& sheets = m_document.project().sheets;
    const auto known = m_places.constFind(frame);
    if (known != m_places.cend() && known->sheet < sheets.size() &&
        known->frame < sheets[known->sheet]->frames.size() &&
        sheets[known->sheet]->frames[known->frame].id == frame) {
        return *known;
    }
    if (!std::exchange(m_mayBeStale, false)) {
        return std::nullopt;
    }
    m_places.clear();
    for (std::size_t sheet = 0; sheet < sheets.size(); ++sheet) {
        for (std::size_t index = 0; index < sheets[sheet]->frames.size(); ++index) {
            m_places.insert(sheets[sheet]->frames[index].id, {sheet, index});
        }
    }
    return placeOf(frame);
}

void drawCheckerboard(QPainter& painter, const QRectF& area, int square) {
    const ThemeColors& colors = themeColors();
    QImage tile(2, 2, QImage::Format_RGB32);
    tile.fill(colors.checkerLight);
    tile.setPixelColor(1, 0, colors.checkerDark);
    tile.setPixelColor(0, 1, colors.checkerDark);
    QBrush brush(tile.scaled(2 * square, 2 * square));
    brush.setTransform(QTransform::fromTranslate(area.x(), area.y()));
    painter.fillRect(area, brush);
}

} // namespace ks
