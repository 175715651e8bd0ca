#include "formats/import/linking/follow_clips.h"

#include "formats/import/linking/fingerprints.h"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace ks::art {
namespace {

Step retimed(Step step, const Step& offered) {
    if (step.duration == step.sourceDuration && offered.sourceDuration > 0) {
        step.duration = offered.duration;
    }
    step.sourceDuration = offered.sourceDuration;
    return step;
}

/// A new step of art without timing goes at the pace of its neighbour.
Step pacedLike(Step step, const Step* neighbour) {
    if (step.sourceDuration == 0 && neighbour != nullptr) {
        step.duration = neighbour->duration;
    }
    return step;
}

std::vector<Step> stepsInOfferedOrder(const Clip& clip, const Clip& offered) {
    std::unordered_map<Id, std::deque<const Step*>> waiting;
    for (const Step& step : clip.steps) {
        waiting[step.frame].push_back(&step);
    }
    std::vector<Step> steps;
    const Step* neighbour = clip.steps.empty() ? nullptr : &clip.steps.front();
    for (const Step& step : offered.steps) {
        const auto found = waiting.find(step.frame);
        if (found == waiting.end() || found->second.empty()) {
            steps.push_back(pacedLike(step, neighbour));
        } else {
            neighbour = found->second.front();
            found->second.pop_front();
            steps.push_back(retimed(*neighbour, step));
        }
    }
    return steps;
}

/// Each new frame goes after the frame that it follows in the art.
std::vector<Step> stepsInArtistsOrder(const Clip& clip, const Clip& offered,
                                      const QSet<Id>& added) {
    QSet<Id> shown;
    for (const Step& step : clip.steps) {
        shown.insert(step.frame);
    }
    std::unordered_map<Id, const Step*> offeredSteps;
    std::unordered_map<Id, std::vector<Step>> newAfter;
    Id before = kNoId;
    for (const Step& step : offered.steps) {
        offeredSteps.emplace(step.frame, &step);
        if (added.contains(step.frame)) {
            newAfter[before].push_back(step);
        } else if (shown.contains(step.frame)) {
            before = step.frame;
        }
    }
    std::vector<Step> steps;
    const auto appendNewAfter = [&](Id frame, const Step* neighbour) {
        if (const auto node = newAfter.extract(frame)) {
            for (const Step& step : node.mapped()) {
                steps.push_back(pacedLike(step, neighbour));
            }
        }
    };
    appendNewAfter(kNoId, clip.steps.empty() ? nullptr : &clip.steps.front());
    for (const Step& step : clip.steps) {
        const auto found = offeredSteps.find(step.frame);
        steps.push_back(found == offeredSteps.end() ? step : retimed(step, *found->second));
        appendNewAfter(step.frame, &step);
    }
    return steps;
}

Clip followedClip(Clip clip, const Clip& offered, const QSet<Id>& added) {
    if (followsArt(clip, ClipMark::Playback)) {
        clip.direction = offered.direction;
        clip.passes = offered.passes;
    }
    clip.steps = followsArt(clip, ClipMark::Order) ? stepsInOfferedOrder(clip, offered)
                                                   : stepsInArtistsOrder(clip, offered, added);
    clip.sourceTag = offered.sourceTag;
    clip.sourceMarks = offered.sourceMarks;
    return clip;
}

/// A tag that went while one with the same frames came was renamed.
const Clip* takeRenamedTag(const Clip& clip, std::vector<const Clip*>& newTags) {
    const auto renamed = std::ranges::find_if(
        newTags, [&](const Clip* tag) { return tag->sourceMarks == clip.sourceMarks; });
    if (renamed == newTags.end()) {
        return nullptr;
    }
    const Clip* tag = *renamed;
    newTags.erase(renamed);
    return tag;
}

} // namespace

void followClips(Project& project, Sheet& sheet, const std::vector<Clip>& offered,
                 const FrameChanges& changes, ProjectNames& names) {
    const QSet<QString> seen(sheet.seenTags.begin(), sheet.seenTags.end());
    QHash<QString, const Clip*> byTag;
    std::vector<const Clip*> newTags;
    for (const Clip& clip : offered) {
        byTag.insert(clip.sourceTag, &clip);
        if (!clip.sourceTag.isEmpty() && !seen.contains(clip.sourceTag)) {
            newTags.push_back(&clip);
        }
    }
    for (auto& shared : project.clips) {
        Clip clip = *shared;
        if (clip.sourceSheet == sheet.id) {
            const Clip* tag = byTag.value(clip.sourceTag);
            std::erase(newTags, tag);
            if (tag == nullptr) {
                tag = takeRenamedTag(clip, newTags);
                if (tag != nullptr && clip.name == clip.sourceTag) {
                    clip.name = names.playables.take(tag->name);
                }
            }
            // A clip whose tag has gone stays, because animations may play it.
            if (tag != nullptr) {
                clip = followedClip(std::move(clip), *tag, changes.added);
            }
        }
        std::erase_if(clip.steps,
                      [&](const Step& step) { return changes.removed.contains(step.frame); });
        if (clip != *shared) {
            shared = std::move(clip);
        }
    }
    for (const Clip* tag : newTags) {
        Clip clip = *tag;
        clip.id = project.takeId();
        clip.name = names.playables.take(clip.name);
        project.clips.emplace_back(std::move(clip));
    }
    sheet.seenTags = tagsOf(offered);
}

} // namespace ks::art
