#include "widgets/timeline/cues/cue_painter.h"

#include "editing/linked_sounds.h"
#include "editing/sound_player.h"
#include "project/time/event_times.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/clip/clip_view.h"
#include "widgets/timeline/nodes/node_text.h"
#include "widgets/timeline/nodes/node_view.h"
#include "widgets/timeline/view/painting.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

constexpr int kCueBadgeWidth = 14;
constexpr double kSoundLaneHeight = 26;
/// Of a waveform that lies on a bar.
constexpr double kSmallWaveHeight = 12;
/// Sounds that start closer together than this are not told apart.
constexpr double kFinestWaves = 3;

/// The sounds of one lane, as the height of each column of pixels. Where they overlap, the
/// loudest shows.
class Waveform {
public:
    Waveform(const TimelineView& view, const QRectF& shown)
        : m_view(view), m_left(static_cast<int>(std::max(shown.left(), view.axis().left()))),
          m_levels(static_cast<std::size_t>(
                       std::max(std::min(shown.right(), view.axis().right()) - m_left + 1, 0.0)),
                   -1) {}

    /// `direction` is -1 where the playhead goes backwards.
    void add(const QString& event, Ticks start, int direction = 1) {
        const TimeAxis& axis = m_view.axis();
        const std::shared_ptr<const Sound> sound = m_view.context().sounds().soundOf(event);
        const double origin = axis.xOf(start);
        if (!sound ||
            (sound.get() == m_last && std::abs(axis.widthOf(start - m_lastStart)) < kFinestWaves)) {
            return;
        }
        m_last = sound.get();
        m_lastStart = start;
        const double end = axis.xOf(start + direction * sound->duration());
        const auto column = [this](double x) {
            return static_cast<int>(std::clamp<double>(x - m_left, 0, std::ssize(m_levels)));
        };
        for (int at = column(std::min(origin, end)); at < column(std::max(origin, end) + 1); ++at) {
            const Ticks left = direction * (axis.timeAt(m_left + at) - start);
            const Ticks right = direction * (axis.timeAt(m_left + at + 1) - start);
            m_levels[at] =
                std::max(m_levels[at], sound->level(std::min(left, right), std::max(left, right)));
        }
    }

    void draw(QPainter& painter, double middle, double height, double opacity) const {
        const bool isMuted = m_view.context().soundPlayer().isMuted();
        const QColor color =
            faded(isMuted ? themeColors().mutedText : themeColors().event, opacity);
        for (int at = 0; at < std::ssize(m_levels); ++at) {
            if (m_levels[at] >= 0) {
                // The root keeps the quiet part of a sharp sound in sight.
                const double reach = std::round(std::sqrt(m_levels[at]) * (height - 1) / 2);
                painter.fillRect(QRectF(m_left + at, std::floor(middle) - reach, 1, 2 * reach + 1),
                                 color);
            }
        }
    }

private:
    const TimelineView& m_view;
    int m_left;
    /// Negative where nothing sounds.
    std::vector<double> m_levels;
    const Sound* m_last = nullptr;
    Ticks m_lastStart = 0;
};

QRectF paintedArea(const QPainter& painter) {
    return painter.hasClipping() ? painter.clipBoundingRect() : QRectF(painter.window());
}

/// The events of a bar that can show in the view, in every pass, on the animation's clock.
std::vector<TimedEvent> eventsOfBar(const NodeView& view, const Bar& bar) {
    constexpr int kMostPasses = 500;
    const Ticks from = view.axis().firstVisible() - view.context().sounds().longest();
    const Ticks to = view.axis().lastVisible();
    const Ticks every = bar.repeatsEvery;
    const Ticks lasts = bar.cutOff == kEndless ? kEndless : bar.cutOff - bar.start;
    const Ticks skipped = every > 0 ? std::max<Ticks>((from - bar.start) / every - 1, 0) : 0;
    std::vector<TimedEvent> events;
    for (Ticks pass = skipped; pass < skipped + (every > 0 ? kMostPasses : 1); ++pass) {
        const Ticks start = bar.start + pass * every;
        if (start >= to || (pass > 0 && start >= bar.repeatsUntil)) {
            break;
        }
        const Ticks end = every > 0 ? std::min(to, addTicks(bar.repeatsUntil, 1)) : to;
        for (const TimedEvent& event : eventTimes(view.nodeLayout().timeline(), *bar.node,
                                                  from - start, std::min(end - start, lasts))) {
            events.push_back({event.name, start + event.time});
        }
    }
    return events;
}

} // namespace

double cueBadgesWidth(const EditorContext& context, const QString& event) {
    const CueSummary cue = context.sounds().cues().value(event);
    return kCueBadgeWidth * ((cue.startsPieces ? 1 : 0) + (cue.sound.isEmpty() ? 0 : 1));
}

void drawCueBadges(QPainter& painter, const EditorContext& context, const QString& event,
                   QPointF at) {
    const CueSummary cue = context.sounds().cues().value(event);
    QRect badge(at.toPoint() + QPoint(1, -6), QSize(12, 12));
    if (cue.startsPieces) {
        themedIcon("node-emit", themeColors().text).paint(&painter, badge);
        badge.translate(kCueBadgeWidth, 0);
    }
    if (!cue.sound.isEmpty()) {
        const bool isLost = !context.sounds().library().value(cue.sound).error.isEmpty();
        (isLost ? themedIcon("sound-off", themeColors().warning)
                : themedIcon("sound", themeColors().text))
            .paint(&painter, badge);
    }
}

double soundLaneHeight(const ClipView& view) {
    const LinkedSounds& sounds = view.context().sounds();
    const auto hasSound = [&sounds](const Step& step) {
        return std::ranges::any_of(step.events, [&sounds](const QString& event) {
            return !sounds.cues().value(event).sound.isEmpty();
        });
    };
    return sounds.hasAny() && std::ranges::any_of(view.clip().steps, hasSound) ? kSoundLaneHeight
                                                                               : 0;
}

void drawSoundLane(QPainter& painter, const ClipView& view) {
    if (soundLaneHeight(view) == 0) {
        return;
    }
    const StepStrip& strip = view.strip();
    const bool backwards = strip.startsBackwards();
    Waveform waveform(view, paintedArea(painter));
    for (int step = 0; step < strip.count(); ++step) {
        for (const QString& event : view.clip().steps[step].events) {
            waveform.add(event, strip.start(backwards ? step + 1 : step), backwards ? -1 : 1);
        }
    }
    waveform.draw(painter, view.stepGeometry().height() + kSoundLaneHeight / 2,
                  kSoundLaneHeight - 2, 0.8);
}

double momentLabelIndent(const NodeView& view, const Node& node) {
    const auto* event = std::get_if<EventNode>(&node.data);
    const auto sound = event ? view.context().sounds().soundOf(event->name) : nullptr;
    return std::max(sound ? std::round(view.axis().widthOf(sound->duration())) + 6 : 0, 13.0);
}

void drawCuesOfRow(QPainter& painter, const NodeView& view, const Row& row) {
    const EditorContext& context = view.context();
    const Bar& bar = *view.nodeLayout().bar(row.id);
    if (context.sounds().cues().isEmpty() || !bar.starts() || view.isSilent(row.id) ||
        (isContainer(bar.node->data) && !row.folded)) {
        return;
    }
    const QRectF rect = view.nodeGeometry().barRect(row);
    const std::vector<TimedEvent> events = eventsOfBar(view, bar);
    Waveform waveform(view, paintedArea(painter));
    for (const TimedEvent& event : events) {
        waveform.add(event.name, event.time);
    }
    if (const auto* event = std::get_if<EventNode>(&bar.node->data)) {
        waveform.draw(painter, rect.center().y(), row.height - 4, 0.7);
        const double words = QFontMetrics(smallFont(painter.font()))
                                 .horizontalAdvance(NodeText::summary(view, *bar.node));
        const double left = rect.left() + momentLabelIndent(view, *bar.node) + words + 4;
        drawCueBadges(painter, context, event->name, {left, rect.center().y()});
        return;
    }
    const double middle = rect.bottom() - kSmallWaveHeight / 2 + 2;
    waveform.draw(painter, middle, kSmallWaveHeight, 0.85);
    double drawnUpTo = -kFinestWaves;
    for (const TimedEvent& event : events) {
        const double x = view.axis().xOf(event.time);
        if (context.sounds().cues().contains(event.name) &&
            std::abs(x - drawnUpTo) >= kFinestWaves) {
            drawDiamond(painter, {x, middle}, 4, themeColors().event, themeColors().well);
            drawnUpTo = x;
        }
    }
}

} // namespace ks
