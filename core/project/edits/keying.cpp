#include "project/edits/keying.h"

#include "project/edits/key_edits.h"
#include "project/edits/key_group.h"
#include "project/edits/library_edits.h"
#include "project/edits/node_defaults.h"
#include "project/edits/node_edits.h"
#include "project/queries/lookup.h"
#include "project/queries/part.h"

#include <QSet>

#include <algorithm>

namespace ks {

KeyingSpot findKeyingSpot(const Timeline& timeline, Id animation, TweenProperty property,
                          Ticks time, const std::vector<Id>& preferred) {
    enum Fit : std::uint8_t { None, CanGrow, Runs, Preferred };
    KeyingSpot spot{animation, property, kNoId, time};
    Fit best = None;
    // The containers, within which a longer Tween would delay something else.
    QSet<Id> crowded;
    for (const NodeRun& run : timeline.runs(animation)) {
        const NodeData& data = run.node->data;
        if (isContainer(data) &&
            (crowded.contains(run.parent) || std::holds_alternative<SequentialNode>(data) ||
             std::holds_alternative<RepeatNode>(data))) {
            crowded.insert(run.node->id);
        }
        const auto* tween = std::get_if<TweenNode>(&data);
        if (!tween || tween->property != property || run.muted || run.start > time) {
            continue;
        }
        const bool repeats = run.repeatsEvery > 0 && time < run.repeatsUntil;
        const Ticks own = repeats ? (time - run.start) % run.repeatsEvery : time - run.start;
        const Fit fit = run.start + own > run.cutOff                      ? None
                        : std::ranges::count(preferred, run.node->id) > 0 ? Preferred
                        : own <= run.length                               ? Runs
                        : crowded.contains(run.parent)                    ? None
                                                                          : CanGrow;
        if (fit != None && fit >= best) {
            best = fit;
            spot.tween = run.node->id;
            spot.time = own;
        }
    }
    return spot;
}

TweenNode& editTweenAt(Project& project, KeyingSpot& spot) {
    if (spot.tween == kNoId) {
        const TweenNode fresh{spot.property, {{.value = unchangedValue(spot.property)}}};
        spot.tween = addNode(project, spot.animation, {.data = fresh});
    }
    return editNodeAs<TweenNode>(project, spot.tween);
}

std::vector<KeyRef> pasteKeys(Project& project, Id animation, const std::vector<Node>& tweens,
                              Ticks time, std::vector<Id> preferred) {
    const Timeline timeline(partOf(project, {animation}));
    std::vector<KeyRef> pasted;
    QSet<Id> filled;
    for (const Node& node : tweens) {
        const auto* copy = std::get_if<TweenNode>(&node.data);
        if (!copy || copy->keys.empty()) {
            continue;
        }
        const Ticks lead = copy->keys.front().time;
        KeyingSpot spot =
            findKeyingSpot(timeline, animation, copy->property, time + lead, preferred);
        // Keys from two Tweens would overwrite each other in one.
        if (filled.contains(spot.tween)) {
            spot = {animation, copy->property, kNoId, time + lead};
        }
        const bool isNew = spot.tween == kNoId;
        TweenNode& tween = editTweenAt(project, spot);
        tween.pivot = isNew ? copy->pivot : tween.pivot;
        std::ranges::copy(putKeys(spot.tween, tween, copy->keys, spot.time - lead),
                          std::back_inserter(pasted));
        filled.insert(spot.tween);
        std::erase(preferred, spot.tween);
    }
    return pasted;
}

bool playsOwnAnimation(const Project& project, Id attach) {
    const Id plays = linkOf(*findNode(project, attach));
    int links = 0;
    forEachLink(project, [&](Id link) { links += link == plays ? 1 : 0; });
    return links == 1 && findAnimation(project, plays) != nullptr;
}

Id ownAnimationOf(Project& project, Id attach) {
    const Id plays = linkOf(*findNode(project, attach));
    if (playsOwnAnimation(project, attach)) {
        return plays;
    }
    const Id own = addAnimation(project, nameOf(project, plays) + kOwnAnimationSuffix);
    addNode(project, own, {.data = playingNode(project, plays)});
    editNodeAs<AttachNode>(project, attach).plays = own;
    return own;
}

} // namespace ks
