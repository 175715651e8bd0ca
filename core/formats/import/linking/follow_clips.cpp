#include "formats/import/linking/follow_clips.h"

#include "formats/import/linking/fingerprints.h"
#include "project/queries/step_frames.h"
#include "project/support/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <deque>
#include <unordered_map>
#include <utility>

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

/// A step that has no place in the offered order stays after the one before it if its frame is
/// missing. Otherwise its frame has left the tag, and that step takes its events.
std::vector<Step> stepsInOfferedOrder(const Clip& clip, const Clip& offered,
                                      const QSet<Id>& missing, QStringList& movedEvents) {
    std::unordered_map<Id, std::deque<std::size_t>> waiting;
    for (std::size_t old = 0; old < clip.steps.size(); ++old) {
        waiting[clip.steps[old].frame].push_back(old);
    }
    // Each offered step with those that stay after it, and first those that stay before all.
    std::vector<std::vector<Step>> runs(1);
    std::vector<std::size_t> runOfOld(clip.steps.size());
    const Step* neighbour = clip.steps.empty() ? nullptr : &clip.steps.front();
    for (const Step& step : offered.steps) {
        const auto found = waiting.find(step.frame);
        if (found == waiting.end() || found->second.empty()) {
            runs.push_back({pacedLike(step, neighbour)});
        } else {
            neighbour = &clip.steps[found->second.front()];
            runOfOld[found->second.front()] = runs.size();
            found->second.pop_front();
            runs.push_back({retimed(*neighbour, step)});
        }
    }
    std::size_t run = 0;
    for (std::size_t old = 0; old < clip.steps.size(); ++old) {
        const Step& step = clip.steps[old];
        if (runOfOld[old] > 0) {
            run = runOfOld[old];
        } else if (missing.contains(step.frame) || runs.size() == 1) {
            runs[run].push_back(step);
        } else if (!step.events.isEmpty()) {
            QStringList& events = runs[std::max<std::size_t>(run, 1)].front().events;
            events += step.events;
            events.removeDuplicates();
            movedEvents += step.events;
        }
    }
    std::vector<Step> steps;
    for (std::vector<Step>& each : runs) {
        std::ranges::move(each, std::back_inserter(steps));
    }
    return steps;
}

/// The steps of new frames, by the frame of the clip that they follow in the art, or kNoId.
using NewSteps = std::unordered_map<Id, std::vector<Step>>;

/// Takes the steps that go after `step`. Where it has a frame for each facing, there are some only
/// if every facing has gained as many frames there.
std::vector<Step> takeStepsAfter(const Step& step, NewSteps& newAfter) {
    std::vector<Step> steps = std::exchange(newAfter[step.frame], {});
    for (const Id frame : step.otherFrames) {
        const std::vector<Step>& others = frame == step.frame ? steps : newAfter[frame];
        if (others.size() != steps.size()) {
            return {};
        }
        for (std::size_t i = 0; i < steps.size(); ++i) {
            steps[i].otherFrames.push_back(others[i].frame);
        }
    }
    return steps;
}

/// Each new frame goes after the frame that it follows in the art.
std::vector<Step> stepsInArtistsOrder(const Clip& clip, const Clip& offered,
                                      const QSet<Id>& added) {
    QSet<Id> shown;
    for (const Step& step : clip.steps) {
        forEachFrame(step, [&](Id frame) { shown.insert(frame); });
    }
    std::unordered_map<Id, const Step*> offeredSteps;
    NewSteps newAfter;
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
    const bool isFaced = hasFacedSteps(clip);
    const auto appendNewAfter = [&](const Step& earlier, const Step* neighbour) {
        if (!isFaced || !earlier.otherFrames.empty()) {
            for (const Step& step : takeStepsAfter(earlier, newAfter)) {
                steps.push_back(pacedLike(step, neighbour));
            }
        }
    };
    appendNewAfter({}, clip.steps.empty() ? nullptr : &clip.steps.front());
    for (const Step& step : clip.steps) {
        const auto found = offeredSteps.find(step.frame);
        steps.push_back(found == offeredSteps.end() ? step : retimed(step, *found->second));
        appendNewAfter(step, &step);
    }
    return steps;
}

/// The art's order never holds missing frames.
Clip withoutStepsOf(Clip clip, const QSet<Id>& frames) {
    std::erase_if(clip.steps, [&](const Step& step) { return frames.contains(step.frame); });
    return clip;
}

Clip followedClip(Clip clip, const Clip& offered, const FrameChanges& changes,
                  QStringList& movedEvents) {
    if (followsArt(clip, ClipMark::Playback)) {
        clip.direction = offered.direction;
        clip.passes = offered.passes;
    }
    clip.steps = !hasFacedSteps(clip) &&
                         followsArt(withoutStepsOf(clip, changes.wereMissing), ClipMark::Order)
                     ? stepsInOfferedOrder(clip, offered, changes.missing, movedEvents)
                     : stepsInArtistsOrder(clip, offered, changes.added);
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

/// Release 1 left the layer, and a symbol's last digits, out of a clip's name. Games play its clips
/// by those names, so reading the same art better must not rename them.
bool isFullerName(const Clip& tag, const QString& old) {
    static const QRegularExpression layer(R"(^ \(.*\)$)");
    static const QRegularExpression digits(R"(^\W?_?\d+$)");
    const bool isTimed = !tag.steps.empty() && tag.steps.front().sourceDuration > 0;
    return tag.name.startsWith(old) &&
           (isTimed ? layer : digits).match(tag.name.mid(old.size())).hasMatch();
}

} // namespace

QStringList followClips(Project& project, Sheet& sheet, const std::vector<Clip>& offered,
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
    QStringList warnings;
    // New clips go where the others are. A sheet in a folder was named by its path.
    QString prefix = sheet.name.contains('/') ? sheet.name + '/' : QString();
    for (auto& shared : project.clips) {
        if (shared->sourceSheet != sheet.id) {
            continue;
        }
        Clip clip = *shared;
        prefix = prefixBefore(clip.sourceTag, clip.name).value_or(prefix);
        const Clip* tag = byTag.value(clip.sourceTag);
        std::erase(newTags, tag);
        if (tag == nullptr) {
            tag = takeRenamedTag(clip, newTags);
            const std::optional<QString> own = prefixBefore(clip.sourceTag, clip.name);
            if (tag != nullptr && own && !isFullerName(*tag, clip.sourceTag)) {
                clip.name = names.playables.take(*own + tag->name);
            }
        }
        // A clip whose tag has gone stays, because animations may play it.
        if (tag == nullptr) {
            continue;
        }
        QStringList movedEvents;
        clip = followedClip(std::move(clip), *tag, changes, movedEvents);
        if (!movedEvents.isEmpty()) {
            warnings.append(sheet.paths.value(0) + ": " +
                            CoreText::tr("frames have left the tag of clip \"%1\", so their events "
                                         "(%2) are now on the nearest steps")
                                .arg(clip.name, movedEvents.join(", ")));
        }
        if (clip != *shared) {
            shared = std::move(clip);
        }
    }
    for (const Clip* tag : newTags) {
        Clip clip = *tag;
        clip.id = clip.id == kNoId ? project.takeId() : clip.id;
        clip.name = names.playables.take(prefix + clip.name);
        project.clips.emplace_back(std::move(clip));
    }
    sheet.seenTags = tagsOf(offered);
    return warnings;
}

} // namespace ks::art
