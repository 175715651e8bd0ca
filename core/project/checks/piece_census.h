#pragma once

#include "project/time/timeline.h"
#include "runtime/nodes/offspring.h"

#include <QHash>

namespace ks {

/// Works out, once for each, what every clip, animation and cued event can throw off. It counts as
/// a game's loader does.
class PieceCensus {
public:
    struct Count {
        Offspring offspring;
        /// Of children and pieces.
        int generations = 0;
        /// The most pieces that any one thing that it plays or sets off has alive.
        double mostOfLinked = 0;
    };

    explicit PieceCensus(const Timeline& timeline);

    /// Nothing is counted for what is part of a cycle.
    const Count& of(Id playable) const;
    /// The events whose cues lead back to them.
    const QSet<QString>& loopingEvents() const { return m_loopingEvents; }

private:
    std::vector<std::size_t> linksFrom(std::size_t index) const;
    const Count& ofEvent(const QString& event) const;
    Count countCues(const std::vector<const Cue*>& cues) const;
    Count countCycle(const Clip& clip) const;
    Count countPlayed(const ResolvedNode& clipNode) const;
    Count countEmit(const EmitNode& emitter) const;
    Count countLeaf(const Node& node) const;
    Count countNode(const Node& node) const;

    const Timeline& m_timeline;
    // An index counts the playables, and then the events.
    std::vector<Playable> m_playables;
    std::vector<std::vector<const Cue*>> m_events;
    QHash<Id, std::size_t> m_playableIndices;
    QHash<QString, std::size_t> m_eventIndices;
    /// The last one stands for whatever has no index.
    std::vector<Count> m_counts;
    /// One cycle of each clip, which a Clip node plays at its own speed.
    QHash<const Clip*, Count> m_cycles;
    QSet<QString> m_loopingEvents;
};

} // namespace ks
