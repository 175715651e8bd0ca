#include "widgets/canvas/sprites.h"

#include "compile/preview.h"
#include "editing/document.h"
#include "editing/playback.h"
#include "project/queries/lookup.h"
#include "render/rects.h"
#include "widgets/common/context/editor_context.h"

#include <QLineF>
#include <QtMath>

#include <algorithm>

namespace ks {
namespace {

/// Fainter pixels, such as the rim of smoke, do not hide what is behind them from a click.
constexpr int kSolidAlpha = 32;

Id idAt(const std::vector<Id>& ids, int index) {
    return index >= 0 && index < std::ssize(ids) ? ids[index] : kNoId;
}

template <class Matches>
std::optional<Sprite> firstSprite(Playback& playback, Matches matches) {
    const std::vector<Sprite> sprites = spritesOf(playback);
    const auto found = std::ranges::find_if(sprites, matches);
    return found == sprites.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::vector<Sprite> spritesOf(Playback& playback) {
    std::vector<Sprite> sprites;
    if (Stage* stage = playback.stage()) {
        const Preview& preview = *playback.preview();
        for (const StageActor& actor : playback.actors()) {
            sprites.push_back(
                {actor, actor.handle == stage->lead(), idAt(preview.frames, actor.state.frame),
                 idAt(preview.clips, actor.state.clip), idAt(preview.nodes, actor.attachNode)});
        }
    }
    return sprites;
}

std::optional<Sprite> leadSprite(Playback& playback) {
    return firstSprite(playback, &Sprite::isLead);
}

std::optional<Sprite> posedLead(Playback& playback) {
    return firstSprite(playback,
                       [](const Sprite& sprite) { return sprite.isLead && sprite.frame != kNoId; });
}

std::optional<Sprite> parentOf(Playback& playback, const Sprite& child) {
    return firstSprite(playback, [&](const Sprite& sprite) {
        return sprite.actor.handle == child.actor.state.parent;
    });
}

std::optional<Sprite> spriteAt(EditorContext& context, QPointF world) {
    const Document& document = context.document();
    std::optional<Sprite> solid;
    std::optional<Sprite> smallest;
    int smallestArea = 0;
    for (const Sprite& sprite : spritesOf(context.playback())) {
        const QRectF box = rectOf(sprite.actor.state.bounds);
        const Sheet* sheet =
            box.contains(world) ? findSheetOfFrame(document.project(), sprite.frame) : nullptr;
        if (!sheet) {
            continue;
        }
        const Frame& frame = *findFrame(document.project(), sprite.frame);
        const QRect rect = frame.rect;
        const QPointF local = sprite.toFrame(world);
        const QPoint pixel = rect.topLeft() + QPoint(qFloor(local.x()), qFloor(local.y()));
        if (!rect.contains(pixel)) {
            continue;
        }
        const QImage art = document.art().value(sheet->id).image.copy({pixel, pixel});
        if (sprite.actor.state.visible &&
            (frame.missing || qAlpha(art.pixel(0, 0)) >= kSolidAlpha)) {
            solid = sprite;
        }
        if (const int area = rect.width() * rect.height(); !smallest || area <= smallestArea) {
            smallest = sprite;
            smallestArea = area;
        }
    }
    return solid ? solid : smallest;
}

QTransform previewFlip(const Playback& playback) {
    return QTransform::fromScale(playback.isFlipped() ? -1 : 1, 1);
}

double degreesOf(const QLineF& ray) {
    return std::remainder(-ray.angle(), 360);
}

QPointF localShift(const QTransform& toWorld, QPointF shift) {
    const QTransform toLocal = toWorld.inverted();
    return toLocal.map(shift) - toLocal.map(QPointF());
}

QPoint localNudge(const QTransform& toWorld, QPoint by) {
    return QLineF::fromPolar(by.manhattanLength(), QLineF({}, localShift(toWorld, by)).angle())
        .p2()
        .toPoint();
}

} // namespace ks
