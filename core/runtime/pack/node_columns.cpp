#include "runtime/pack/node_columns.h"

#include "runtime/limits.h"

namespace ks::runtime {
namespace {

/// Says which column holds each field of each kind, and its range, for loading and storing alike.
class NodeColumns {
public:
    /// Given the tables, it fills a row from the columns. Without them it fills the columns.
    NodeColumns(StoredNode& stored, const Tables* tables) : m_stored(stored), m_tables(tables) {}

    /// False if something that it loaded is out of range.
    bool match(NodeRow& row) {
        field(row.childCount, m_stored.childCount);
        flag(row.muted, 0);
        if (bool* keep = keepSwitchOf(row.settings)) {
            flag(*keep, 1);
        }
        std::visit(*this, row.settings);
        return m_isInRange && hasRoomFor(whatItHolds(row.settings), row.childCount);
    }

    void operator()(ClipNodeRow& clip) {
        link(clip.clip, false);
        field(clip.speed, m_stored.amount, limits::kSlowestSpeed, limits::kMagnitude);
    }
    void operator()(PathRow& path) {
        field(path.duration, m_stored.time, 0, kLongestTime);
        field(path.speed, m_stored.amount);
        field(path.waypointCount, m_stored.pointCount, 0, limits::kPoints);
        field(path.easing, m_stored.easing);
        flag(path.curved, 2);
        flag(path.closed, 3);
        flag(path.facesDirection, 4);
        flag(path.byDuration, 5);
    }
    void operator()(TweenRow& tween) {
        option(tween.property, TweenProperty::Opacity);
        field(tween.keyCount, m_stored.pointCount, 0, limits::kPoints);
    }
    void operator()(RotateNode& rotate) {
        time(rotate.period, 1);
        flag(rotate.clockwise, 6, false, true);
    }
    void operator()(BlinkNode& blink) { time(blink.interval, 1); }
    void operator()(InvisibleNode& /*invisible*/) {}
    void operator()(ColorNode& color) {
        field(color.tint, m_stored.option);
        time(color.period, 1);
        flag(color.cycles, 7);
    }
    void operator()(PulsateNode& pulsate) {
        field(pulsate.factor, m_stored.amount);
        time(pulsate.period, 1);
    }
    void operator()(StretchNode& stretch) {
        option(stretch.axis, Axis::Y);
        field(stretch.factor, m_stored.amount);
        time(stretch.period, 1);
    }
    void operator()(AttachRow& attach) {
        link(attach.plays, true);
        field(attach.x, m_stored.x);
        field(attach.y, m_stored.y);
        field(attach.socket, m_stored.name);
        field(attach.velocityShare, m_stored.amount);
        option(attach.inherit, InheritAll);
        field(attach.release.time, m_stored.releaseTime, kNone, kLongestTime);
        field(attach.release.frame, m_stored.releaseFrame, kNone, kLongestTime);
        field(attach.removeParent.time, m_stored.removeTime, kNone, kLongestTime);
        field(attach.removeParent.frame, m_stored.removeFrame, kNone, kLongestTime);
        flag(attach.behind, 10);
        flag(attach.waits, 11);
        flag(attach.orphan, 12, OrphanRule::Release, OrphanRule::Remove);
        flag(attach.velocityMoment, 13, VelocityMoment::Release, VelocityMoment::Spawn);
    }
    void operator()(EventRow& event) {
        field(event.name, m_stored.name);
        field(event.value, m_stored.value);
    }
    void operator()(TimedNode& timed) { time(timed.duration, 0); }
    void operator()(DelayedNode& delayed) { time(delayed.wait, 0); }
    void operator()(SequentialNode& /*sequential*/) {}
    void operator()(CompositeNode& composite) { flag(composite.endsWithShortest, 8); }
    void operator()(RepeatNode& repeat) {
        option(repeat.count, limits::kPasses);
        flag(repeat.restarts, 9);
    }
    void operator()(UseRow& use) { link(use.plays, true); }

private:
    template <class Field, class Column>
    void field(Field& value, Column& column) {
        if (m_tables != nullptr) {
            value = static_cast<Field>(std::move(column));
        } else {
            column = static_cast<Column>(std::move(value));
        }
    }

    template <class Field, class Column>
    void field(Field& value, Column& column, std::type_identity_t<Column> least,
               std::type_identity_t<Column> most) {
        m_isInRange = m_isInRange && column >= least && column <= most;
        field(value, column);
    }

    void time(Ticks& value, Ticks least) { field(value, m_stored.time, least, limits::kDuration); }

    void option(auto& value, auto most) {
        field(value, m_stored.option, 0, static_cast<std::uint32_t>(most));
    }

    void link(std::int32_t& index, bool takesAnimations) {
        const std::size_t count =
            m_tables == nullptr
                ? 0
                : m_tables->clips.size() + (takesAnimations ? m_tables->animations.size() : 0);
        field(index, m_stored.target, kNone, static_cast<std::int32_t>(count) - 1);
    }

    template <class Field>
    void flag(Field& value, unsigned bit, Field whenSet = true, Field whenClear = false) {
        if (m_tables != nullptr) {
            value = (m_stored.flags >> bit & 1U) != 0 ? whenSet : whenClear;
        } else if (value == whenSet) {
            m_stored.flags |= 1U << bit;
        }
    }

    StoredNode& m_stored;
    const Tables* m_tables;
    bool m_isInRange = true;
};

} // namespace

StoredNode storeNode(NodeRow row) {
    StoredNode stored{.kind = static_cast<std::uint8_t>(row.settings.index())};
    NodeColumns(stored, nullptr).match(row);
    return stored;
}

std::optional<NodeRow> loadNode(StoredNode stored, const Tables& tables, std::uint32_t version) {
    if (stored.kind >= std::variant_size_v<NodeSettings> || versionOfKind(stored.kind) > version) {
        return std::nullopt;
    }
    NodeRow row{blankNode<NodeSettings>(stored.kind)};
    return NodeColumns(stored, &tables).match(row) ? std::optional(std::move(row)) : std::nullopt;
}

} // namespace ks::runtime
