#include "editing/keyer.h"

#include "compile/preview.h"
#include "editing/playback.h"
#include "project/edits/key_edits.h"
#include "project/edits/trail_edits.h"
#include "project/queries/lookup.h"
#include "project/time/rounding.h"

#include <algorithm>

namespace ks {
namespace {

/// Makes the value `from` become `to`, and every other change alike.
void changeAllKeys(TweenNode& tween, const TweenValue& from, const TweenValue& to) {
    addKey(tween, 0);
    for (TweenKey& key : tween.keys) {
        for (std::size_t part = 0; part < from.size(); ++part) {
            const bool multiplies = tween.property == TweenProperty::Scale && from[part] != 0;
            double& value = key.value[part];
            value = value == from[part] ? to[part]
                    : multiplies        ? value * to[part] / from[part]
                                        : value + to[part] - from[part];
        }
        key.value = boundedValue(tween.property, key.value);
    }
}

} // namespace

std::optional<KeyingMoment> keyingMoment(Playback& playback, const Selection& selection,
                                         Id attach) {
    const Timeline* timeline = playback.timeline();
    if (!timeline || !timeline->playable(selection.subject).animation) {
        return std::nullopt;
    }
    if (attach == kNoId) {
        return KeyingMoment{kNoId, playback.time(), playback.autoKeys()};
    }
    std::optional<KeyingMoment> moment;
    for (const StageActor& actor : playback.actors()) {
        if (actor.attachNode >= 0 && playback.preview()->nodes[actor.attachNode] == attach) {
            moment = {attach, actor.state.time[0], playback.autoKeys()};
        }
    }
    return moment;
}

Keyer::Keyer(const Project& project, const Timeline& timeline, const Selection& selection,
             const KeyingMoment& moment, TweenProperty property)
    : m_attach(moment.attach), m_setsKey(moment.autoKeys), m_value(unchangedValue(property)) {
    const Id animation = m_attach == kNoId ? selection.subject
                         : playsOwnAnimation(project, m_attach)
                             ? linkOf(*findNode(project, m_attach))
                             : kNoId;
    const Ticks frame = kTicksPerSecond / project.frameRate;
    m_lead = roundToMultiple(moment.time, frame) - moment.time;
    m_spot = findKeyingSpot(timeline, animation, property, moment.time + m_lead, selection.nodes);
    if (m_spot.tween == kNoId) {
        return;
    }
    const auto& tween = std::get<TweenNode>(findNode(project, m_spot.tween)->data);
    // A key that lies between two frames is changed, not crowded by another.
    const Ticks exact = m_spot.time - m_lead;
    const auto distance = [exact](const TweenKey& key) { return std::abs(key.time - exact); };
    if (const auto nearest = std::ranges::min_element(tween.keys, {}, distance);
        nearest != tween.keys.end() && distance(*nearest) <= frame / 2) {
        m_spot.time = nearest->time;
        m_lead = nearest->time - exact;
        m_setsKey = true;
    }
    m_setsKey = m_setsKey || std::ranges::count(selection.nodes, m_spot.tween) > 0;
    m_value = valueAt(tween, m_spot.time);
    m_pivot = tween.pivot;
}

KeyingSpot Keyer::spotIn(Project& project) const {
    KeyingSpot spot = m_spot;
    spot.animation = spot.animation == kNoId ? ownAnimationOf(project, m_attach) : spot.animation;
    return spot;
}

std::optional<KeyRef> Keyer::set(Project& project, const TweenValue& value) const {
    KeyingSpot spot = spotIn(project);
    TweenNode& tween = editTweenAt(project, spot);
    if (!m_setsKey) {
        changeAllKeys(tween, m_value, value);
        return std::nullopt;
    }
    const bool isNew = keyAt(tween, spot.time) < 0;
    const int key = addKey(tween, spot.time);
    if (spot.property == TweenProperty::Position) {
        shiftKey(tween, key, placeOf({.value = value}) - placeOf(tween.keys[key]));
    }
    tween.keys[key].value = boundedValue(spot.property, value);
    if (spot.property == TweenProperty::Position && isNew) {
        roundNewCorner(tween, key);
    }
    return KeyRef{spot.tween, key};
}

void Keyer::setPivot(Project& project, Pair pivot) const {
    KeyingSpot spot = spotIn(project);
    editTweenAt(project, spot).pivot = pivot;
}

} // namespace ks
