#include "widgets/common/look/thumbnails.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/queries/facings.h"
#include "project/queries/lookup.h"
#include "project/time/timeline.h"
#include "widgets/common/look/worn_frames.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QPixmapCache>

#include <cmath>

namespace ks {
namespace {

constexpr int kMostSamplesAcross = 128;

void drawFitted(QPainter& painter, const QRectF& box, const LeanPicture& image, const QRect& source,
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
    for (const auto& [page, onPage, at] : image.partsIn(source)) {
        painter.drawImage(
            QRectF(QPointF(at - source.topLeft()) * scale, QSizeF(onPage.size()) * scale), page,
            onPage);
    }
    painter.restore();
}

/// The part of `area` that is not transparent, or all of it if there is none.
QRect inkedPart(const QImage& image, const QRect& area) {
    const QRect within = area & image.rect();
    const int stride = 1 + std::max(within.width(), within.height()) / kMostSamplesAcross;
    QRect inked;
    for (int y = within.top(); y <= within.bottom(); y += stride) {
        for (int x = within.left(); x <= within.right(); x += stride) {
            if (image.constScanLine(y)[4 * x + 3] > 0) {
                inked |= QRect(x, y, stride, stride);
            }
        }
    }
    return inked.isNull() ? within : inked & within;
}

QRect inkedPart(const LeanPicture& image, const QRect& area) {
    const PicturePart drawn = image.partIn(area);
    return inkedPart(drawn.page, drawn.onPage).translated(drawn.at - drawn.onPage.topLeft());
}

/// A painter skips pixels where this averages them, but a few for each of its own are enough.
QImage shrunkToFit(const LeanPicture& image, const QRect& area, QSize size) {
    constexpr int kSamples = 4;
    QImage coarse(area.size()
                      .scaled(size * kSamples, Qt::KeepAspectRatio)
                      .boundedTo(area.size())
                      .expandedTo({1, 1}),
                  QImage::Format_ARGB32_Premultiplied);
    coarse.fill(0);
    QPainter painter(&coarse);
    painter.scale(double(coarse.width()) / area.width(), double(coarse.height()) / area.height());
    for (const auto& [page, onPage, at] : image.partsIn(area)) {
        painter.drawImage(at - area.topLeft(), page, onPage);
    }
    painter.end();
    return coarse.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

/// `shown` is the part of the frame `area` to show, and may reach past it. If it is null, that is
/// all that the frame draws.
QPixmap squarePicture(const LeanPicture& image, const QRect& area, int side, double pixelRatio,
                      QRect shown = {}) {
    const QString key =
        QString::asprintf("thumbnail %lld %d %d %d %d %d %d %d %d %d %g", image.cacheKey(),
                          area.x(), area.y(), area.width(), area.height(), shown.x(), shown.y(),
                          shown.width(), shown.height(), side, pixelRatio);
    QPixmap picture;
    if (QPixmapCache::find(key, &picture)) {
        return picture;
    }
    picture = QPixmap(QSize(side, side) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    shown = shown.isNull() ? inkedPart(image, area) : shown;
    LeanPicture part(image.size(), image.partsIn(area));
    if (shown.width() > picture.width() || shown.height() > picture.height()) {
        part = shrunkToFit(part, shown, picture.size());
        shown = part.rect();
    }
    QPainter painter(&picture);
    drawFitted(painter, QRectF(0, 0, side, side), part, shown, false, false);
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

/// A clip that plays once is shown again and again.
const Step& stepDueAt(const Clip& clip, Ticks time) {
    const StepOrder order = stepOrder(clip);
    time %= cycleDuration(clip);
    for (std::int64_t played = 0;; ++played) {
        const Step& step = clip.steps[order.stepAt(played)];
        time -= step.duration;
        if (time < 0) {
            return step;
        }
    }
}

std::pair<LeanPicture, QRect> pictureOfMissing(const Frame& frame) {
    // Thin lines would be lost in shrinking a larger one.
    constexpr int kLargestSide = 32;
    const QSize size = frame.rect.size();
    const QImage box =
        missingFramePicture(std::max(size.width(), size.height()) > kLargestSide
                                ? size.scaled(kLargestSide, kLargestSide, Qt::KeepAspectRatio)
                                : size);
    return {box, box.rect()};
}

/// The clip that stands for a clip or an animation: the sprite's own, or in a scene the one with
/// the most steps, since backdrops hold still. `visited` guards against cycles.
const Clip* coverClip(const Project& project, Id playable, QSet<Id>& visited) {
    const Playable covered = playableOf(project, playable);
    if (covered.character != nullptr && !covered.character->states.empty()) {
        if (visited.contains(playable)) {
            return nullptr;
        }
        visited.insert(playable);
        // The last state is the one at rest.
        return coverClip(project, covered.character->states.back().plays, visited);
    }
    const Animation* animation = covered.animation;
    if (animation == nullptr || visited.contains(playable)) {
        return covered.clip;
    }
    visited.insert(playable);
    const Clip* own = nullptr;
    const Clip* attached = nullptr;
    forEachNode(animation->root, [&](const Node& node) {
        const Clip* clip = own == nullptr && linkOf(node) != kNoId
                               ? coverClip(project, linkOf(node), visited)
                               : nullptr;
        if (clip != nullptr && !std::holds_alternative<AttachNode>(node.data) &&
            !std::holds_alternative<EmitNode>(node.data)) {
            own = clip;
        } else if (clip != nullptr &&
                   (attached == nullptr || clip->steps.size() > attached->steps.size())) {
            attached = clip;
        }
    });
    return own != nullptr        ? own
           : attached != nullptr ? attached
                                 : findClip(project, animation->previewClip);
}

QPixmap mirroredIf(bool mirrors, const QPixmap& picture) {
    return mirrors ? picture.transformed(QTransform::fromScale(-1, 1)) : picture;
}

} // namespace

Thumbnails::Thumbnails(const Document& document, const Playback& playback)
    : m_document(document), m_playback(playback),
      m_worn(std::make_unique<WornFrames>(document, playback)) {
    connect(&document, &Document::projectChanged, this, [this] {
        m_mayBeStale = true;
        m_drawnBoxes.clear();
    });
    connect(&document, &Document::artChanged, this, [this] { m_drawnBoxes.clear(); });
    connect(&playback, &Playback::appearanceChanged, this, [this] { m_drawnBoxes.clear(); });
    m_clock.start();
}

Thumbnails::~Thumbnails() = default;

std::pair<LeanPicture, QRect> Thumbnails::pictureAt(Place place) const {
    const Sheet& sheet = *m_document.project().sheets[place.sheet];
    const Frame& frame = sheet.frames[place.frame];
    if (frame.missing) {
        return pictureOfMissing(frame);
    }
    if (const auto worn = m_worn->dressed(sheet.id, frame)) {
        return {worn->picture, QRect(-worn->corner, frame.rect.size())};
    }
    return {m_document.art().value(sheet.id).image, frame.rect};
}

Step Thumbnails::faced(const Clip& clip, const Step& step) const {
    return facedStep(step, shownFacing(clip, m_playback.appearance().facing));
}

void Thumbnails::drawStep(QPainter& painter, const QRectF& box, const Clip& clip,
                          const Step& step) const {
    const Step shown = faced(clip, step);
    drawFrame(painter, box, shown.frame, shown.flipX, shown.flipY);
}

void Thumbnails::drawFrame(QPainter& painter, const QRectF& box, Id frame, bool flipX,
                           bool flipY) const {
    if (const std::optional<Place> place = placeOf(frame)) {
        const auto [image, rect] = pictureAt(*place);
        drawFitted(painter, box, image, rect, flipX, flipY);
    }
}

QPixmap Thumbnails::pixmap(Id thing, int side, double pixelRatio) const {
    const Project& project = m_document.project();
    if (const Sheet* sheet = findSheet(project, thing)) {
        const LeanPicture image = m_document.art().value(thing).image;
        // All of a long strip would shrink to a line, so it shows a part from its middle.
        constexpr int kLargestPart = 2048;
        const int most = std::min(kLargestPart, 2 * std::min(image.width(), image.height()));
        QRect part(0, 0, std::min(most, image.width()), std::min(most, image.height()));
        if (part != image.rect() && !sheet->frames.empty()) {
            part.moveTopLeft(sheet->frames[sheet->frames.size() / 3].rect.topLeft());
        }
        return image.isNull() ? QPixmap()
                              : squarePicture(image, part & image.rect(), side, pixelRatio);
    }
    QSet<Id> visited;
    const Clip* clip = coverClip(project, thing, visited);
    const bool hasSteps = clip != nullptr && !clip->steps.empty();
    // Effects start from nearly nothing, so a later step says more.
    const auto place =
        placeOf(hasSteps ? faced(*clip, clip->steps[clip->steps.size() / 3]).frame : thing);
    if (!place) {
        return {};
    }
    const auto [image, rect] = pictureAt(*place);
    return mirroredIf(hasSteps && shownFacing(*clip, m_playback.appearance().facing).isMirrored,
                      squarePicture(image, rect, side, pixelRatio));
}

QPixmap Thumbnails::playingPixmap(Id thing, int side, double pixelRatio) const {
    QSet<Id> visited;
    const Clip* clip = coverClip(m_document.project(), thing, visited);
    const auto place =
        clip != nullptr && clip->steps.size() > 1
            ? placeOf(faced(*clip, stepDueAt(*clip, milliseconds(m_clock.elapsed()))).frame)
            : std::nullopt;
    if (!place) {
        return pixmap(thing, side, pixelRatio);
    }
    const Frame& frame = m_document.project().sheets[place->sheet]->frames[place->frame];
    const auto [image, rect] = pictureAt(*place);
    return mirroredIf(
        shownFacing(*clip, m_playback.appearance().facing).isMirrored,
        squarePicture(image, rect, side, pixelRatio,
                      frame.missing ? QRect()
                                    : drawnBoxOf(*clip).translated(rect.topLeft() - frame.offset)));
}

QRect Thumbnails::drawnBoxOf(const Clip& clip) const {
    constexpr std::size_t kSampledSteps = 8;
    if (const auto known = m_drawnBoxes.constFind(clip.id); known != m_drawnBoxes.cend()) {
        return *known;
    }
    QRect box;
    for (std::size_t step = 0; step < clip.steps.size();
         step += 1 + clip.steps.size() / kSampledSteps) {
        if (const std::optional<Place> place = placeOf(faced(clip, clip.steps[step]).frame)) {
            const Frame& frame = m_document.project().sheets[place->sheet]->frames[place->frame];
            const auto [image, rect] = pictureAt(*place);
            box |= inkedPart(image, rect).translated(frame.offset - rect.topLeft());
        }
    }
    return *m_drawnBoxes.insert(clip.id, box);
}

std::optional<Thumbnails::Place> Thumbnails::placeOf(Id frame) const {
    if (frame == kNoId) {
        return std::nullopt;
    }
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

} // namespace ks
