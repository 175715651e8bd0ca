#include "widgets/canvas/tools/trail_guide.h"

#include "project/edits/key_edits.h"
#include "project/edits/trail_edits.h"
#include "project/queries/lookup.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/tools/motion.h"
#include "widgets/theme/theme.h"

#include <QPainterPath>

namespace ks {
namespace {

// In view pixels.
constexpr double kTrailReach = 6;
constexpr double kShortestHandledWay = 36;
/// Nearer to the sprite than this, a key is in the way of dragging the sprite.
constexpr double kSpriteReach = 12;
constexpr int kStepsOfAWay = 48;
constexpr Ticks kMostDots = 600;

TweenNode& editTween(Project& project, Id node) {
    return editNodeAs<TweenNode>(project, node);
}

} // namespace

std::optional<TrailGuide> TrailGuide::of(CanvasView& view, const Sprite& lead, Id node) {
    Playback& playback = view.context().playback();
    const NodeRun* run =
        findRun(playback.timeline(), view.context().document().selection().subject, node);
    const TweenNode* tween = run ? positionTween(run->node) : nullptr;
    if (!tween || !run->starts()) {
        return std::nullopt;
    }
    TrailGuide guide(view, node, *tween);
    const Ticks now = playback.time();
    guide.m_start = passStartAt(*run, now);
    const Ticks own = std::min(now - guide.m_start, run->cutOff - run->start);
    const bool counts = !run->muted && own >= 0 &&
                        (tween->keep || own < std::min(run->length, run->cutOff - run->start));
    guide.m_toWorld = previewFlip(playback);
    const QPointF origin = lead.actor.travelled - (counts ? guide.placeAt(own) : QPointF());
    guide.m_toWorld *= QTransform::fromTranslate(origin.x(), origin.y());
    return guide;
}

QPointF TrailGuide::placeAt(Ticks time) const {
    return m_toWorld.map(placeOf({.value = valueAt(m_tween, time)}));
}

QPolygonF TrailGuide::lineTo(int key) const {
    const TweenKey& end = m_tween.keys[key];
    const Ticks start = keyBefore(m_tween, key).time;
    const int steps = isBent(end) || end.easingY ? kStepsOfAWay : 1;
    QPolygonF line;
    for (int step = 0; step <= steps; ++step) {
        line << placeAt(start + (end.time - start) * step / steps);
    }
    return line;
}

std::vector<int> TrailGuide::pickedKeys() const {
    std::vector<int> keys;
    for (const KeyRef& key : m_view.context().document().selection().keys) {
        if (key.node == m_node) {
            keys.push_back(key.index);
        }
    }
    return keys;
}

std::vector<int> TrailGuide::pickedWays() const {
    const std::vector<int> picked = pickedKeys();
    std::vector<int> ways;
    for (int way = picked.empty() ? -1 : picked.back();
         way >= 0 && way <= picked.back() + 1 && way < std::ssize(m_tween.keys); ++way) {
        const auto points = wayTo(m_tween, way);
        const double length = QLineF(points[0], points[1]).length() +
                              QLineF(points[1], points[2]).length() +
                              QLineF(points[2], points[3]).length();
        if (m_tween.keys[way].time > 0 && length >= m_view.worldDistance(kShortestHandledWay)) {
            ways.push_back(way);
        }
    }
    return ways;
}

void TrailGuide::paint(Overlay& overlay) const {
    if (m_tween.keys.empty()) {
        return;
    }
    QPainterPath trail;
    for (int key = 0; key < std::ssize(m_tween.keys); ++key) {
        trail.addPolygon(lineTo(key));
    }
    overlay.path(trail, themeColors().path);
    const Ticks frame = kTicksPerSecond / m_view.context().document().project().frameRate;
    const Ticks length = m_tween.keys.back().time;
    QList<QPointF> dots;
    for (Ticks time = 0; time <= length; time += frame * (1 + length / frame / kMostDots)) {
        dots << placeAt(time);
    }
    overlay.dots(dots, themeColors().path.lighter(125));
    for (const int way : pickedWays()) {
        const auto points = wayTo(m_tween, way);
        for (const std::size_t end : {0U, 2U}) {
            overlay.line(m_toWorld.map(points[end]), m_toWorld.map(points[end + 1]),
                         themeColors().text, Qt::DotLine);
        }
    }
    // Those that cannot be grabbed just now still show.
    const std::vector<int> picked = pickedKeys();
    for (int key = 0; key < std::ssize(m_tween.keys); ++key) {
        overlay.mark(m_toWorld.map(placeOf(m_tween.keys[key])), Mark::Diamond, themeColors().path,
                     std::ranges::count(picked, key) > 0);
    }
}

std::vector<Handle> TrailGuide::handles() const {
    std::vector<Handle> handles;
    const QColor color = themeColors().path;
    for (const int way : pickedWays()) {
        for (const bool atEnd : {false, true}) {
            handles.push_back(
                {.at = m_toWorld.map(wayTo(m_tween, way)[atEnd ? 2 : 1]),
                 .shape = Mark::Circle,
                 .color = color,
                 .grab = [self = *this, way, atEnd](auto) { return self.pulling(way, atEnd); },
                 .name = tr("Bend")});
        }
    }
    const std::vector<int> picked = pickedKeys();
    const Ticks now = m_view.context().playback().time() - m_start;
    Document& document = m_view.context().document();
    for (int key = 0; key < std::ssize(m_tween.keys); ++key) {
        const QPointF at = m_toWorld.map(placeOf(m_tween.keys[key]));
        if (m_tween.keys[key].time != now &&
            QLineF(at, placeAt(now)).length() < m_view.worldDistance(kSpriteReach)) {
            continue;
        }
        const auto toggle = [&document, node = m_node, key] {
            document.edit(tr("Bend Trail"), [&](Project& project) {
                TweenNode& tween = editTween(project, node);
                (isOnCurve(tween, key) ? straightenKey : smoothKey)(tween, key);
            });
        };
        handles.push_back({.at = at,
                           .shape = Mark::Diamond,
                           .color = color,
                           .picked = std::ranges::count(picked, key) > 0,
                           .grab = [self = *this, key](auto) { return self.moving(key); },
                           .doubleClicked = toggle});
    }
    return handles;
}

Drag TrailGuide::moving(int key) const {
    std::vector<int> keys = pickedKeys();
    const bool wasPicked = std::ranges::count(keys, key) > 0;
    const auto edit = [node = m_node, toWorld = m_toWorld,
                       keys = wasPicked ? keys : std::vector{key}, key,
                       wasPicked](Project& project, Selection& selection, const Pointer& now) {
        TweenNode& tween = editTween(project, node);
        for (const int each : keys) {
            shiftKey(tween, each, localShift(toWorld, now.travel()).toPoint());
        }
        if (!wasPicked) {
            selection.pickKey(node, key);
        }
        return offsetText(placeOf(tween.keys[key]));
    };
    if (Playback& playback = m_view.context().playback(); !playback.isPlaying()) {
        playback.seek(m_start + m_tween.keys[key].time);
    }
    return {.name = tr("Move Key"), .edit = edit, .startsAtPress = true, .locksAxis = true};
}

Drag TrailGuide::pulling(int key, bool atEnd) const {
    const auto edit = [node = m_node, toWorld = m_toWorld, key, atEnd](Project& project, Selection&,
                                                                       const Pointer& now) {
        moveHandle(editTween(project, node), key, atEnd,
                   localShift(toWorld, now.travel()).toPoint(), !now.holdsControl());
        return QString();
    };
    return {.name = tr("Bend Trail"), .edit = edit, .locksAxis = true};
}

std::optional<Drag> TrailGuide::bendingAt(QPointF world) const {
    QPainterPathStroker stroker;
    stroker.setWidth(2 * m_view.worldDistance(kTrailReach));
    for (int key = 0; key < std::ssize(m_tween.keys); ++key) {
        QPainterPath line;
        line.addPolygon(lineTo(key));
        if (line.length() == 0 || !stroker.createStroke(line).contains(world)) {
            continue;
        }
        const auto way = wayTo(m_tween, key);
        const double fromStart = QLineF(m_toWorld.map(way[0]), world).length();
        const double share =
            fromStart / (fromStart + QLineF(m_toWorld.map(way[3]), world).length() + 1e-9);
        const auto edit = [node = m_node, toWorld = m_toWorld, key,
                           share](Project& project, Selection& selection, const Pointer& now) {
            bendWay(editTween(project, node), key, share,
                    localShift(toWorld, now.travel()).toPoint());
            selection.pickKey(node, key);
            return QString();
        };
        return Drag{
            .name = tr("Bend Trail"), .edit = edit, .startsAtPress = true, .locksAxis = true};
    }
    return std::nullopt;
}

bool TrailGuide::nudge(QPoint by) const {
    const std::vector<int> keys = pickedKeys();
    const auto move = [&](Project& project) {
        for (const int key : keys) {
            shiftKey(editTween(project, m_node), key, localNudge(m_toWorld, by));
        }
    };
    return !keys.empty() && m_view.context().document().edit(tr("Move Key"), move, "canvas.nudge");
}

} // namespace ks
