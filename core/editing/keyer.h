#pragma once

#include "editing/selection.h"
#include "project/edits/keying.h"

#include <functional>

namespace ks {

class Playback;

/// A sprite of the preview at the playhead: the open animation's own, or one of its children.
struct KeyingMoment {
    /// The Attach node of a child, or kNoId.
    Id attach = kNoId;
    /// On that sprite's own clock.
    Ticks time = 0;
    bool autoKeys = false;
};

/// Nothing if no animation is open, or if that node's child is not alive.
std::optional<KeyingMoment> keyingMoment(Playback& playback, const Selection& selection,
                                         Id attach = kNoId);

/// Changes one property of that sprite, by a key on the frame nearest to that moment. With
/// auto-key off it changes all keys alike, unless their Tween is picked or has a key there.
class Keyer {
public:
    /// `timeline` must cover what is open in `project`.
    Keyer(const Project& project, const Timeline& timeline, const Selection& selection,
          const KeyingMoment& moment, TweenProperty property);

    bool setsKey() const { return m_setsKey; }
    /// kNoId if there is none yet.
    Id tween() const { return m_spot.tween; }
    const TweenValue& value() const { return m_value; }
    Pair pivot() const { return m_pivot; }
    /// How far the playhead is from the key that a change sets.
    Ticks lead() const { return m_lead; }

    /// Takes the project as it was when the keyer was made. Returns the key, if it sets one.
    std::optional<KeyRef> set(Project& project, const TweenValue& value) const;
    void setPivot(Project& project, Pair pivot) const;

private:
    KeyingSpot spotIn(Project& project) const;

    Id m_attach;
    KeyingSpot m_spot;
    Ticks m_lead = 0;
    bool m_setsKey;
    TweenValue m_value;
    Pair m_pivot;
};

} // namespace ks
