#include "project/checks/piece_census.h"

#include "project/support/link_groups.h"
#include "project/time/piece_life.h"

#include <algorithm>

namespace ks {
namespace {

void addCount(PieceCensus::Count& sum, const PieceCensus::Count& count) {
    sum.offspring.add(count.offspring);
    sum.generations = std::max(sum.generations, count.generations);
    sum.mostOfLinked = std::max(sum.mostOfLinked, count.mostOfLinked);
}

} // namespace

PieceCensus::PieceCensus(const Timeline& timeline)
    : m_timeline(timeline), m_playables(playablesOf(timeline.project(), Playables::Linkable)) {
    for (std::size_t index = 0; index < m_playables.size(); ++index) {
        m_playableIndices.insert(m_playables[index].id, index);
    }
    for (const Cue& cue : timeline.project().cues) {
        if (!m_playableIndices.contains(cue.plays)) {
            continue;
        }
        if (!m_eventIndices.contains(cue.event)) {
            m_eventIndices.insert(cue.event, m_playables.size() + m_events.size());
            m_events.emplace_back();
        }
        m_events[m_eventIndices.value(cue.event) - m_playables.size()].push_back(&cue);
    }
    LinkGraph graph;
    while (graph.size() < m_playables.size() + m_events.size()) {
        graph.push_back(linksFrom(graph.size()));
    }
    m_counts.resize(graph.size() + 1);
    for (const std::vector<std::size_t>& group : linkGroups(std::move(graph))) {
        const bool isCycle = group.size() > 1;
        for (const std::size_t index : group) {
            if (index >= m_playables.size()) {
                const std::vector<const Cue*>& cues = m_events[index - m_playables.size()];
                if (isCycle) {
                    m_loopingEvents.insert(cues.front()->event);
                } else {
                    m_counts[index] = countCues(cues);
                }
            } else if (const Playable& playable = m_playables[index]; playable.clip && !isCycle) {
                m_cycles.insert(playable.clip, countCycle(*playable.clip));
                m_counts[index] = countPlayed(timeline.root(playable.id));
            } else if (!isCycle) {
                m_counts[index] = countNode(playable.animation->root);
            }
        }
    }
}

const PieceCensus::Count& PieceCensus::of(Id playable) const {
    return m_counts[m_playableIndices.value(playable, m_counts.size() - 1)];
}

const PieceCensus::Count& PieceCensus::ofEvent(const QString& event) const {
    return m_counts[m_eventIndices.value(event, m_counts.size() - 1)];
}

std::vector<std::size_t> PieceCensus::linksFrom(std::size_t index) const {
    std::vector<std::size_t> links;
    const auto add = [&links](const auto& indices, const auto& key) {
        if (const auto found = indices.constFind(key); found != indices.constEnd()) {
            links.push_back(*found);
        }
    };
    if (index >= m_playables.size()) {
        for (const Cue* cue : m_events[index - m_playables.size()]) {
            add(m_playableIndices, cue->plays);
        }
    } else if (const Clip* clip = m_playables[index].clip) {
        for (const Step& step : clip->steps) {
            for (const QString& event : step.events) {
                add(m_eventIndices, event);
            }
        }
    } else {
        forEachNode(m_playables[index].animation->root, [&](const Node& node) {
            for (const NodeLink& link : linksOf(node.data)) {
                add(m_playableIndices, link.id);
            }
            if (const auto* event = std::get_if<EventNode>(&node.data)) {
                add(m_eventIndices, event->name);
            }
        });
    }
    return links;
}

PieceCensus::Count PieceCensus::countCues(const std::vector<const Cue*>& cues) const {
    Count sum;
    for (const Cue* cue : cues) {
        const ResolvedNode& root = m_timeline.root(cue->plays);
        const Ticks life = root.duration == kEndless ? root.rule.period : root.duration;
        const Count& each = of(cue->plays);
        addCount(sum, {Offspring::ofPieces({}, life, each.offspring), each.generations + 1,
                       each.offspring.mostPieces});
    }
    return sum;
}

PieceCensus::Count PieceCensus::countCycle(const Clip& clip) const {
    Count sum;
    const std::int64_t steps =
        clip.steps.empty() || m_events.empty() ? 0 : stepOrder(clip).cycleLength();
    for (std::int64_t played = 0; played < steps; ++played) {
        for (const QString& event : playedStep(clip, played).events) {
            addCount(sum, ofEvent(event));
        }
    }
    return sum;
}

PieceCensus::Count PieceCensus::countPlayed(const ResolvedNode& clipNode) const {
    Count count = m_cycles.value(clipNode.clip);
    if (count.generations > 0) {
        const Ticks cycle = atSpeed(cycleDuration(*clipNode.clip), clipNode.clipSettings.speed);
        count.offspring =
            count.offspring.repeated(std::max<Ticks>(cycle, 1), 1).within(clipNode.duration);
    }
    return count;
}

PieceCensus::Count PieceCensus::countEmit(const EmitNode& emitter) const {
    Count each;
    for (const Id plays : emitter.plays) {
        const bool isHeld =
            emitter.shows == PieceArt::Afterimage ||
            (emitter.shows == PieceArt::RandomFrame && m_timeline.playable(plays).clip != nullptr);
        if (!isHeld) {
            each.offspring.widen(of(plays).offspring);
        }
        each.generations = std::max(each.generations, of(plays).generations);
    }
    const Ticks life = longestPieceLife(m_timeline, emitter);
    return {Offspring::ofPieces(emitter, life, each.offspring), each.generations + 1,
            each.offspring.mostPieces};
}

PieceCensus::Count PieceCensus::countLeaf(const Node& node) const {
    if (const auto* emitter = std::get_if<EmitNode>(&node.data)) {
        return countEmit(*emitter);
    }
    if (const auto* event = std::get_if<EventNode>(&node.data)) {
        return ofEvent(event->name);
    }
    const ResolvedNode& resolved = m_timeline.resolved(node);
    Count count = resolved.clip ? countPlayed(resolved) : of(resolved.plays);
    count.mostOfLinked = of(resolved.plays).offspring.mostPieces;
    if (const auto* attach = std::get_if<AttachNode>(&node.data)) {
        count.offspring = Offspring::ofChild(*attach, attach->release.has_value(),
                                             m_timeline.duration(resolved.plays), count.offspring);
        ++count.generations;
    }
    return count;
}

PieceCensus::Count PieceCensus::countNode(const Node& node) const {
    const ResolvedNode& resolved = m_timeline.resolved(node);
    Count count = isContainer(node.data) ? Count() : countLeaf(node);
    for (const Node& child : node.children) {
        addCount(count, countNode(child));
    }
    if (resolved.rule.passes && !resolved.children.empty()) {
        count.offspring = count.offspring.repeated(resolved.children.front().node->duration,
                                                   *resolved.rule.passes);
    }
    count.offspring = node.muted ? Offspring() : count.offspring.within(resolved.duration);
    return count;
}

} // namespace ks
