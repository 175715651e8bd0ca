#include "project/edits/retiming.h"

#include "project/edits/keying.h"
#include "project/edits/library_edits.h"
#include "project/edits/node_tree.h"
#include "project/model/node_fields.h"
#include "project/queries/lookup.h"
#include "runtime/limits.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace ks {
namespace {

/// Marks the copies, which a second retiming may change instead of copying them again.
constexpr QLatin1String kRetimedSuffix("_retimed");

class Retimer {
public:
    Retimer(Project& project, const Node& top, double ratio) : m_project(project), m_ratio(ratio) {
        forEachLink(project, [this](Id link) { ++m_outsideLinks[link]; });
        discountLinks(top);
    }

    /// The tree must not be the project's own, because animations are added to that.
    void retime(Node& tree) {
        forEachNode(tree, [this](Node& node) {
            std::visit(
                [this](auto& kind) {
                    scaleTimes(kind);
                    changePace(kind);
                },
                node.data);
        });
    }

private:
    void discountLinks(const Node& tree) {
        forEachNode(tree, [this](const Node& node) {
            for (const NodeLink& link : linksOf(node.data)) {
                --m_outsideLinks[link.id];
            }
        });
    }

    void scale(Ticks& time) const {
        if (time > 0) {
            time = std::clamp<Ticks>(roundTicks(static_cast<double>(time) * m_ratio), 1,
                                     limits::kDuration);
        }
    }

    void scale(Range<Ticks>& range) const {
        scale(range.least);
        scale(range.most);
    }

    template <class Time>
    void scale(std::optional<Time>& time) const {
        if (time) {
            scale(*time);
        }
    }

    double slowed(double speed) const {
        return std::clamp(speed / m_ratio, limits::kSlowestSpeed, limits::kMagnitude);
    }

    /// The schema knows which fields are times.
    template <class Kind>
    void scaleTimes(Kind& kind) const {
        schema::forEachField<Kind>([&]<class Form>(const char*, [[maybe_unused]] auto member,
                                                   schema::Presence, Form, const schema::Setting&) {
            if constexpr (std::is_same_v<Form, schema::AsTime>) {
                scale(kind.*member);
            }
        });
    }

    void changePace(auto& /*kind*/) {}
    void changePace(ClipNode& clip) { clip.speed = slowed(clip.speed); }
    void changePace(PathNode& path) { path.speed = slowed(path.speed); }
    void changePace(UseNode& use) { use.animation = retimed(use.animation); }

    void changePace(TweenNode& tween) {
        for (TweenKey& key : tween.keys) {
            scale(key.time);
        }
    }

    void changePace(AttachNode& attach) {
        attach.plays = retimed(attach.plays);
        for (std::optional<Marker>* marker : {&attach.release, &attach.removeParent}) {
            if (*marker && (*marker)->unit == Marker::Unit::Time) {
                scale((*marker)->at);
            }
        }
    }

    /// The pieces fly along the same curves.
    void changePace(EmitNode& emitter) {
        for (Range<double>* rates : {&emitter.speed, &emitter.spin}) {
            *rates = {rates->least / m_ratio, rates->most / m_ratio};
        }
        emitter.gravity = pairOf(pointOf(emitter.gravity) / (m_ratio * m_ratio));
        emitter.drag = std::min<double>(emitter.drag / m_ratio, limits::kMostDrag);
        for (Id& plays : emitter.plays) {
            plays = emitter.shows == PieceArt::Playing ? retimed(plays) : plays;
        }
    }

    Id retimed(Id playable) {
        const Playable old = playableOf(m_project, playable);
        const bool isStill = old.clip && old.clip->steps.size() <= 1 && old.clip->passes == 0;
        if (!old || isStill || m_copies.contains(playable)) {
            return m_copies.value(playable, playable);
        }
        const QString name = nameOf(m_project, playable);
        const bool isEditorsOwn =
            name.contains(kRetimedSuffix) || name.contains(kOwnAnimationSuffix);
        const bool isEarlierCopy =
            old.animation && isEditorsOwn && m_outsideLinks.value(playable) == 0;
        const Id copy =
            isEarlierCopy
                ? playable
                : addAnimation(m_project, QString(name).remove(kRetimedSuffix) + kRetimedSuffix,
                               old.clip ? playable : kNoId);
        m_copies.insert(playable, copy);
        Animation content = *findAnimation(m_project, old.clip ? copy : playable);
        if (isEarlierCopy) {
            discountLinks(content.root);
        } else {
            content.root = NodeTree(m_project, copy).withFreshIds(std::move(content.root));
        }
        retime(content.root);
        Animation& changed = editAnimation(m_project, copy);
        changed.root = std::move(content.root);
        changed.previewClip = content.previewClip;
        return copy;
    }

    Project& m_project;
    double m_ratio;
    /// How many links to each clip and animation lie outside what is being retimed.
    QHash<Id, int> m_outsideLinks;
    QHash<Id, Id> m_copies;
};

} // namespace

void retimeNode(Project& project, Id animation, Id node, double ratio) {
    const Node* found = findNodeIn(project, animation, node);
    if (found && ratio > 0 && ratio != 1) {
        Retimer retimer(project, *found, ratio);
        Node& place = NodeTree(project, animation).node(node);
        Node tree = std::exchange(place, {.id = node});
        retimer.retime(tree);
        NodeTree(project, animation).node(node) = std::move(tree);
    }
}

} // namespace ks
