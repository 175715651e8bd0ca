#include "project/edits/key_group.h"

#include "project/edits/key_edits.h"
#include "project/queries/lookup.h"
#include "project/time/rounding.h"
#include "runtime/limits.h"

#include <algorithm>

namespace ks {
namespace {

/// Between keys that are all at one time and their duplicates.
constexpr Ticks kDuplicateGap = milliseconds(100);

auto shifting(Ticks by) {
    return [by](std::vector<TweenKey>& keys) {
        for (TweenKey& key : keys) {
            key.time += by;
        }
    };
}

/// Only a curve has a mirror image.
Easing mirrored(const Easing& easing) {
    return easing.kind == Easing::Kind::Curve
               ? Easing{easing.kind, 1 - easing.x2, 1 - easing.y2, 1 - easing.x1, 1 - easing.y1}
               : easing;
}

} // namespace

std::vector<KeyRef> putKeys(Id node, TweenNode& tween, const std::vector<TweenKey>& keys,
                            Ticks by) {
    std::vector<KeyRef> placed;
    for (TweenKey key : keys) {
        key.time += std::max(by, -keys.front().time);
        const KeyRef put{node, putKey(tween, key)};
        if (placed.empty() || placed.back() != put) {
            placed.push_back(put);
        }
    }
    return placed;
}

KeyGroup::KeyGroup(const Timeline& timeline, Id animation, const std::vector<KeyRef>& keys)
    : m_animation(animation) {
    for (const KeyRef& key : keys) {
        m_tweens[key.node].indices.push_back(key.index);
    }
    for (const NodeRun& run : timeline.runs(animation)) {
        if (const auto found = m_tweens.find(run.node->id); found != m_tweens.end()) {
            auto& [start, indices] = found->second;
            const std::vector<TweenKey>& all = std::get<TweenNode>(run.node->data).keys;
            std::ranges::sort(indices);
            indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
            start = run.start == kEndless ? 0 : run.start;
            m_first = std::min(m_first, start + all[indices.front()].time);
            m_last = std::max(m_last, start + all[indices.back()].time);
            m_room = std::min(m_room, all[indices.front()].time);
            m_mostInOneTween = std::max(m_mostInOneTween, indices.size());
        }
    }
}

void KeyGroup::forEachTween(Project& project,
                            const std::function<void(Id, TweenNode&, const Keys&)>& visit) const {
    forEachNode(editAnimation(project, m_animation).root, [&](Node& node) {
        if (const auto found = m_tweens.find(node.id); found != m_tweens.end()) {
            visit(node.id, std::get<TweenNode>(node.data), found->second);
        }
    });
}

std::vector<TweenKey> KeyGroup::taken(const TweenNode& tween, const Keys& keys) {
    std::vector<TweenKey> copies;
    for (const int index : keys.indices) {
        copies.emplace_back(tween.keys[index]).time += keys.start;
    }
    return copies;
}

std::vector<KeyRef> KeyGroup::rearrange(Project& project, const Rearrange& change,
                                        bool keepsOld) const {
    std::vector<KeyRef> placed;
    forEachTween(project, [&](Id node, TweenNode& tween, const Keys& keys) {
        std::vector<TweenKey> changed = taken(tween, keys);
        change(changed);
        for (auto index = keys.indices.rbegin(); !keepsOld && index != keys.indices.rend();
             ++index) {
            deleteKey(tween, *index);
        }
        std::ranges::copy(putKeys(node, tween, changed, -keys.start), std::back_inserter(placed));
    });
    return placed;
}

std::vector<KeyRef> KeyGroup::move(Project& project, Ticks by) const {
    return rearrange(project, shifting(std::max(by, -m_room)));
}

std::vector<KeyRef> KeyGroup::stretch(Project& project, Ticks first, Ticks last) const {
    const double ratio = static_cast<double>(last - first) /
                         static_cast<double>(std::max<Ticks>(m_last - m_first, 1));
    return rearrange(project, [&](std::vector<TweenKey>& keys) {
        for (TweenKey& key : keys) {
            key.time = first + roundTicks(static_cast<double>(key.time - m_first) * ratio);
        }
    });
}

std::vector<KeyRef> KeyGroup::reverse(Project& project) const {
    return rearrange(project, [this](std::vector<TweenKey>& keys) {
        const std::vector<TweenKey> before = keys;
        // The way into the first of them is no part of what is reversed.
        for (std::size_t index = 1; index < keys.size(); ++index) {
            const TweenKey& way = before[keys.size() - index];
            keys[index].easing = mirrored(way.easing);
            keys[index].easingY =
                way.easingY ? std::optional(mirrored(*way.easingY)) : std::nullopt;
            keys[index].bendFrom = way.bendTo;
            keys[index].bendTo = way.bendFrom;
        }
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const TweenKey& opposite = before[keys.size() - 1 - index];
            keys[index].time = m_first + m_last - opposite.time;
            keys[index].value = opposite.value;
        }
    });
}

std::vector<KeyRef> KeyGroup::duplicate(Project& project) const {
    const Ticks span = m_last - m_first;
    const Ticks usualGap =
        m_mostInOneTween > 1 ? span / static_cast<Ticks>(m_mostInOneTween - 1) : kDuplicateGap;
    const Ticks frame = kTicksPerSecond / project.frameRate;
    return rearrange(project, shifting(span + std::max(roundToMultiple(usualGap, frame), frame)),
                     true);
}

void KeyGroup::remove(Project& project) const {
    rearrange(project, [](std::vector<TweenKey>& keys) { keys.clear(); });
}

void KeyGroup::forEachKey(Project& project,
                          const std::function<void(TweenNode&, int)>& change) const {
    forEachTween(project, [&](Id, TweenNode& tween, const Keys& keys) {
        for (const int index : keys.indices) {
            change(tween, index);
        }
    });
}

std::vector<Node> KeyGroup::copies(const Project& project) const {
    std::vector<Node> nodes;
    forEachNode(findAnimation(project, m_animation)->root, [&](const Node& node) {
        if (const auto found = m_tweens.find(node.id); found != m_tweens.end()) {
            TweenNode tween = std::get<TweenNode>(node.data);
            tween.keys = taken(tween, found->second);
            for (TweenKey& key : tween.keys) {
                key.time = std::min(key.time - m_first, limits::kDuration);
            }
            nodes.push_back({node.id, std::move(tween)});
        }
    });
    return nodes;
}

} // namespace ks
