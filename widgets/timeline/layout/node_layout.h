#pragma once

#include "project/edits/marker_edits.h"
#include "project/time/timeline.h"

#include <QHash>
#include <QSet>

#include <memory>

namespace ks {

/// A node's run, as its row shows it.
struct Bar : NodeRun {
    /// The outermost of the node and the Timed and Delayed nodes directly around it.
    Id unit = kNoId;
    /// Its length, except that an Attach that does not wait still shows its child's life.
    Ticks shownLength = 0;
    /// The last moment at which it, or anything in it, starts or ends.
    Ticks lastChange = 0;

    Ticks shownEnd() const { return addTicks(start, shownLength); }
    Ticks cutEnd() const { return std::min(shownEnd(), cutOff); }
    /// Where the part begins that a drag moves: a Delayed itself stays, and what it holds slides.
    Ticks movingStart() const {
        const auto* delay = std::get_if<DelayedNode>(&node->data);
        return addTicks(start, delay ? delay->wait : 0);
    }
};

struct Row {
    Id id = kNoId;
    int depth = 0;
    int top = 0;
    int height = 0;
    bool folded = false;

    int bottom() const { return top + height; }
};

/// Which nodes get no row.
struct RowFilter {
    /// What these hold is left out.
    QSet<Id> folded;
    /// Leaves out the Timed and Delayed nodes around a bar, except those in `kept`.
    bool compact = false;
    QSet<Id> kept;
};

/// An animation's tree as rows of bars. It keeps the project that it was made from.
class NodeLayout {
public:
    static constexpr int kRowHeight = 20;
    /// Containers only bracket what is below them, so they take less room.
    static constexpr int kContainerHeight = 18;
    static constexpr int kFilmHeight = 28;
    /// Below the film of an Attach.
    static constexpr int kMarkerLaneHeight = 16;

    NodeLayout(std::shared_ptr<const Timeline> timeline, Id animation,
               const RowFilter& filter = {});

    /// It may hold no more than the animation and what that uses.
    const Project& project() const { return m_timeline->project(); }
    const Timeline& timeline() const { return *m_timeline; }
    Id animation() const { return m_animation; }

    /// Null if the animation has no such node.
    const Bar* bar(Id node) const;
    /// Each before those that it holds.
    const std::vector<Bar>& bars() const { return m_bars; }
    const std::vector<Row>& rows() const { return m_rows; }
    /// Null if the node has no row.
    const Row* rowOf(Id node) const;
    const Row* rowAt(double y) const;
    int height() const { return m_rows.empty() ? 0 : m_rows.back().bottom(); }
    /// The nodes that show and have no rows of their own below them.
    std::vector<Id> solidBars() const;
    /// Whether `node` is `ancestor` or lies within it.
    bool isWithin(Id node, Id ancestor) const;
    Ticks lastChange() const { return m_bars.empty() ? 0 : m_bars.front().lastChange; }
    /// What a group is retimed by: its last change or, if all in it goes on for ever, the end of
    /// its longest cycle.
    Ticks paceEnd(const Bar& bar) const;
    /// When an Attach reaches its marker, if that is set. A marker past the child's end sits on it.
    std::optional<Ticks> markerTime(const Bar& bar, MarkerKind kind) const;
    /// When a child first removes the sprite, or kEndless.
    Ticks removalTime() const;
    /// The times of all keys but those, which are in order.
    std::vector<Ticks> keyTimes(const std::vector<KeyRef>& except) const;
    /// What a drag of `node` can snap to: the ends of the bars and keys that it does not move.
    std::vector<Ticks> snapTargets(Id node) const;

    /// Keeps rows from shifting under the mouse while a drag adds and removes containers.
    /// A row may then have no bar.
    void keepRowsOf(const NodeLayout& earlier) { m_rows = earlier.m_rows; }

private:
    void addBar(const NodeRun& run);
    void addRows(const Node& node, int depth, const RowFilter& filter);
    int heightOf(const Node& node) const;
    bool follows(Id node, Id earlier) const;

    std::shared_ptr<const Timeline> m_timeline;
    Id m_animation;
    std::vector<Bar> m_bars;
    QHash<Id, std::size_t> m_places;
    std::vector<Row> m_rows;
    int m_attachCount = 0;
};

/// Slides each node by the same amount, even where one of them pushes another along.
void slideTogether(Project& project, const NodeLayout& before, const std::vector<Id>& nodes,
                   Ticks by);

} // namespace ks
