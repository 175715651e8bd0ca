#pragma once

#include "project/time/timeline.h"

#include <functional>
#include <map>

namespace ks {

/// Keys of any of one animation's Tweens, to be edited together. Times are on the animation's
/// clock. Each edit takes the project as it was when the group was made, and returns the keys.
class KeyGroup {
public:
    KeyGroup(const Timeline& timeline, Id animation, const std::vector<KeyRef>& keys);

    Ticks first() const { return m_first; }
    Ticks last() const { return m_last; }

    /// It stops where one of them reaches the start of its Tween.
    std::vector<KeyRef> move(Project& project, Ticks by) const;
    /// Spreads them from `first` to `last`, in the same proportions.
    std::vector<KeyRef> stretch(Project& project, Ticks first, Ticks last) const;
    /// Plays them backwards within their span, with their easings and bends.
    std::vector<KeyRef> reverse(Project& project) const;
    /// The copies follow the keys, and are returned.
    std::vector<KeyRef> duplicate(Project& project) const;
    void remove(Project& project) const;
    /// `change` must leave the keys where they are in their list.
    void forEachKey(Project& project, const std::function<void(TweenNode&, int)>& change) const;
    /// Their Tweens with only these keys, the first of which is at time 0.
    std::vector<Node> copies(const Project& project) const;

private:
    struct Keys {
        Ticks start = 0;
        /// In rising order.
        std::vector<int> indices;
    };
    /// Gets one Tween's keys, with times on the animation's clock, and leaves them in order.
    using Rearrange = std::function<void(std::vector<TweenKey>&)>;

    static std::vector<TweenKey> taken(const TweenNode& tween, const Keys& keys);
    std::vector<KeyRef> rearrange(Project& project, const Rearrange& change,
                                  bool keepsOld = false) const;
    void forEachTween(Project& project,
                      const std::function<void(Id, TweenNode&, const Keys&)>& visit) const;

    Id m_animation;
    std::map<Id, Keys> m_tweens;
    Ticks m_first = kEndless;
    Ticks m_last = 0;
    /// How far they can all move to the left.
    Ticks m_room = kEndless;
    std::size_t m_mostInOneTween = 0;
};

/// Puts keys, whose times rise, into a Tween. They shift together if one would be before its start.
std::vector<KeyRef> putKeys(Id node, TweenNode& tween, const std::vector<TweenKey>& keys, Ticks by);

} // namespace ks
