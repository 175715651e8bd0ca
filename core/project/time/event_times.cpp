#include "project/time/event_times.h"

#include "runtime/limits.h"

#include <algorithm>

namespace ks {
namespace {

class EventFinder {
public:
    EventFinder(const Timeline& timeline, Ticks from) : m_timeline(timeline), m_from(from) {}

    void visit(const Node& node, Ticks start, Ticks to, int depth) {
        const ResolvedNode& times = m_timeline.resolved(node);
        if (node.muted || start >= to || depth > limits::kNesting || !spend()) {
            return;
        }
        if (const auto* event = std::get_if<EventNode>(&node.data)) {
            note(event->name, start);
        } else if (const Playable& played = m_timeline.playable(times.plays); played.clip) {
            visitSteps(*played.clip, times.clipSettings.speed, start, to);
        } else if (played.animation) {
            visit(played.animation->root, start, to, depth + 1);
        } else {
            visitChildren(node, times, start, to, depth + 1);
        }
    }

    std::vector<TimedEvent> take() { return std::move(m_found); }

private:
    bool spend() { return m_budget-- > 0; }

    void note(const QString& name, Ticks time) {
        if (time >= m_from) {
            m_found.push_back({name, time});
        }
    }

    void visitSteps(const Clip& clip, double speed, Ticks start, Ticks to) {
        if (std::ranges::all_of(clip.steps, &QStringList::isEmpty, &Step::events)) {
            return;
        }
        const Ticks reached =
            roundTicks(static_cast<double>(std::max<Ticks>(m_from - start, 0)) * speed);
        std::int64_t played = std::max<std::int64_t>(clipStepsBefore(clip, reached) - 1, 0);
        const Ticks end = clipDuration(clip);
        for (Ticks own = playedStepStart(clip, played); own < end && spend(); ++played) {
            const Ticks time = addTicks(start, atSpeed(own, speed));
            if (time >= to) {
                return;
            }
            const Step& step = playedStep(clip, played);
            for (const QString& event : step.events) {
                note(event, time);
            }
            own = addTicks(own, step.duration);
        }
    }

    void visitChildren(const Node& node, const ResolvedNode& times, Ticks start, Ticks to,
                       int depth) {
        const Ticks end = addTicks(start, times.duration);
        const Ticks pass = times.pass();
        Ticks first =
            pass > 0 ? start + std::max<Ticks>(m_from - start - 1, 0) / pass * pass : start;
        for (; first == start || first < std::min(to, end); first = addTicks(first, pass)) {
            for (std::size_t index = 0; index < node.children.size(); ++index) {
                const ResolvedNode::Child& child = times.children[index];
                visit(node.children[index], addTicks(first, child.start),
                      times.cuts(child) ? std::min(to, end) : to, depth);
            }
            if (pass == 0 || !spend()) {
                return;
            }
        }
    }

    const Timeline& m_timeline;
    Ticks m_from;
    int m_budget = 5000;
    std::vector<TimedEvent> m_found;
};

} // namespace

std::vector<TimedEvent> eventTimes(const Timeline& timeline, const Node& node, Ticks from,
                                   Ticks to) {
    EventFinder finder(timeline, from);
    finder.visit(node, 0, to, 0);
    return finder.take();
}

} // namespace ks
