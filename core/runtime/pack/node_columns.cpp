#include "runtime/pack/node_columns.h"

#include "runtime/limits.h"

namespace ks::runtime {
namespace {

/// Says which column holds each field of each kind, and its range, for loading and storing alike.
class NodeColumns {
public:
    /// Given the tables, it fills a row from the columns. Without them it fills the columns.
    NodeColumns(StoredNode& stored, StoredSettings& settings, const Tables* tables)
        : m_stored(stored), m_settings(settings), m_tables(tables) {}

    /// False if something that it loaded is out of range.
    bool match(NodeRow& row) {
        field(row.childCount, m_stored.childCount);
        field(row.id, m_stored.id);
        flag(row.muted, 0);
        if (bool* keep = keepSwitchOf(row.settings)) {
            flag(*keep, 1);
        }
        std::visit(*this, row.settings);
        if (Pair* pivot = pivotOf(row.settings)) {
            bool isMoved = *pivot != Pair{};
            flag(isMoved, 17);
            if (isMoved) {
                pair(*pivot);
            }
        }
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
        bool hasLook = attach.look != ChildLook{};
        flag(hasLook, 14);
        if (hasLook) {
            pair(attach.look.scale);
            real(attach.look.rotation);
            whole(attach.look.tint, 0, kLastColor);
            whole(attach.look.blend, 0, BlendMode::Screen);
        }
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
    void operator()(FlashNode& flash) {
        field(flash.color, m_stored.option);
        time(flash.duration, 0);
        flag(flash.fades, 15);
    }
    void operator()(BlendNode& blend) { option(blend.mode, BlendMode::Screen); }
    void operator()(ShakeNode& shake) {
        field(shake.amplitude.x, m_stored.x, 0, limits::kMagnitude);
        field(shake.amplitude.y, m_stored.y, 0, limits::kMagnitude);
        time(shake.duration, 0);
        flag(shake.fades, 15);
        whole(shake.period, 1, limits::kDuration);
    }
    void operator()(EmitRow& emitter) {
        time(emitter.duration, 0);
        option(emitter.count, limits::kPieces);
        field(emitter.offset.x, m_stored.x);
        field(emitter.offset.y, m_stored.y);
        field(emitter.socket, m_stored.name);
        field(emitter.velocityShare, m_stored.amount);
        flag(emitter.facesDirection, 4);
        flag(emitter.behind, 10);
        flag(emitter.fades, 15);
        pair(emitter.area);
        pair(emitter.gravity);
        real(emitter.angle);
        real(emitter.spread, 0, 360);
        for (Range<double>* range : {&emitter.speed, &emitter.spin, &emitter.size}) {
            real(range->least);
            real(range->most, range->least);
        }
        real(emitter.growth, 0);
        real(emitter.drag, 0, limits::kMostDrag);
        whole(emitter.shows, 0, PieceArt::Afterimage);
        whole(emitter.tint, 0, kLastColor);
        whole(emitter.blend, 0, BlendMode::Screen);
        whole(emitter.seed, 0, limits::kMagnitude);
        lifeAndChoices(emitter);
    }

private:
    static constexpr std::uint32_t kLastColor = 0xFFFFFFFF;

    void lifeAndChoices(EmitRow& emitter) {
        bool hasLife = emitter.life.has_value();
        flag(hasLife, 16);
        if (hasLife) {
            Range<Ticks>& life = emitter.life ? *emitter.life : emitter.life.emplace();
            whole(life.least, 0, limits::kDuration);
            whole(life.most, life.least, limits::kDuration);
        }
        std::size_t choices = emitter.plays.size();
        field(choices, m_stored.pointCount, 0, limits::kPieceChoices);
        emitter.plays.resize(m_isInRange ? choices : 0);
        for (std::int32_t& plays : emitter.plays) {
            whole(plays, 0, playableCount(true) - 1);
        }
    }

    template <class Field, class Row, class Value>
    void setting(Field& value, std::vector<Row>& rows, std::size_t& next, Value least, Value most) {
        if (m_tables == nullptr) {
            rows.push_back({static_cast<Value>(value)});
        } else if (next < rows.size() && rows[next].value >= least && rows[next].value <= most) {
            value = static_cast<Field>(rows[next++].value);
        } else {
            m_isInRange = false;
        }
    }

    void real(double& value, double least = -limits::kMagnitude, double most = limits::kMagnitude) {
        setting(value, m_settings.reals, m_settings.nextReal, least, most);
    }

    void pair(Pair& both) {
        real(both.x);
        real(both.y);
    }

    void whole(auto& value, std::int64_t least, auto most) {
        setting(value, m_settings.wholes, m_settings.nextWhole, least,
                static_cast<std::int64_t>(most));
    }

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

    std::int32_t playableCount(bool takesAnimations) const {
        const std::size_t count =
            m_tables == nullptr
                ? 0
                : m_tables->clips.size() + (takesAnimations ? m_tables->animations.size() : 0);
        return static_cast<std::int32_t>(count);
    }

    void link(std::int32_t& index, bool takesAnimations) {
        field(index, m_stored.target, kNone, playableCount(takesAnimations) - 1);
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
    StoredSettings& m_settings;
    const Tables* m_tables;
    bool m_isInRange = true;
};

} // namespace

StoredNode storeNode(NodeRow row, StoredSettings& settings) {
    StoredNode stored{.kind = static_cast<std::uint8_t>(row.settings.index())};
    NodeColumns(stored, settings, nullptr).match(row);
    return stored;
}

std::optional<NodeRow> loadNode(StoredNode stored, StoredSettings& settings, const Tables& tables,
                                std::uint32_t version) {
    if (stored.kind >= std::variant_size_v<NodeSettings> || versionOfKind(stored.kind) > version) {
        return std::nullopt;
    }
    NodeRow row{blankNode<NodeSettings>(stored.kind)};
    return NodeColumns(stored, settings, &tables).match(row) ? std::optional(std::move(row))
                                                             : std::nullopt;
}

} // namespace ks::runtime
