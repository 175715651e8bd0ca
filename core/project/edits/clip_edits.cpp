#include "project/edits/clip_edits.h"

#include "project/edits/cue_edits.h"
#include "project/edits/library_edits.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "runtime/limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <span>

namespace ks {
namespace {

std::vector<int> indexRun(int first, std::size_t count) {
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), first);
    return indices;
}

/// Some steps of a clip, in rising order.
struct PickedSteps {
    PickedSteps(Project& project, Id clip, std::vector<int> wanted)
        : all(editClip(project, clip).steps), indices(std::move(wanted)) {
        std::erase_if(indices, [&](int index) { return index < 0 || index >= std::ssize(all); });
        std::ranges::sort(indices);
        indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    }

    std::vector<Step> copies() const {
        std::vector<Step> steps;
        steps.reserve(indices.size());
        for (const int index : indices) {
            steps.push_back(all[index]);
        }
        return steps;
    }

    void remove() {
        std::vector<Step> kept;
        for (int index = 0; index < std::ssize(all); ++index) {
            if (!std::ranges::binary_search(indices, index)) {
                kept.push_back(std::move(all[index]));
            }
        }
        all = std::move(kept);
    }

    template <class Change>
    void change(const Change& change) {
        for (const int index : indices) {
            change(all[index]);
        }
    }

    std::vector<Step>& all;
    std::vector<int> indices;
};

void requireStepDuration(Ticks duration) {
    if (duration < 1 || duration > limits::kDuration) {
        throw Error(CoreText::tr("A step must last more than no time and at most 24 hours."));
    }
}

std::vector<Step> stepsShowing(const Project& project, const std::vector<Id>& frames,
                               Ticks duration) {
    requireStepDuration(duration);
    const FrameIndex index(project);
    std::vector<Step> steps;
    steps.reserve(frames.size());
    for (const Id frame : frames) {
        if (!index.frame(frame)) {
            throw Error(CoreText::tr("That frame is not in the project."));
        }
        steps.push_back({.frame = frame, .duration = duration});
    }
    return steps;
}

QString clipNameFor(const Project& project, const std::vector<Id>& frames) {
    static const QRegularExpression kNumbering(R"([ _.-]*\d+$)");
    const QString stem =
        frames.empty() ? QString() : nameOf(project, frames.front()).remove(kNumbering);
    return stem.trimmed().isEmpty() ? QStringLiteral("clip") : stem;
}

} // namespace

Id addClip(Project& project, const QString& name, const std::vector<Id>& frames,
           Ticks stepDuration) {
    Clip clip;
    clip.steps = stepsShowing(project, frames, stepDuration);
    clip.name =
        uniqueName(project, cleanName(name.isEmpty() ? clipNameFor(project, frames) : name));
    clip.id = project.takeId();
    return project.clips.emplace_back(std::move(clip))->id;
}

std::vector<int> insertFrames(Project& project, Id clip, int before,
                              const std::vector<Id>& frames) {
    const std::vector<Step>& steps = editClip(project, clip).steps;
    const int last = static_cast<int>(steps.size()) - 1;
    const Ticks duration =
        last < 0 ? kDefaultStepDuration : steps[std::clamp(before, 1, last + 1) - 1].duration;
    return insertSteps(project, clip, before, stepsShowing(project, frames, duration));
}

std::vector<int> insertSteps(Project& project, Id clip, int before,
                             const std::vector<Step>& steps) {
    Clip& edited = editClip(project, clip);
    std::vector<Step>& all = edited.steps;
    const int place = std::clamp(before, 0, static_cast<int>(all.size()));
    const auto first = all.insert(all.begin() + place, steps.begin(), steps.end());
    // Steps from a clip with other facings show their first frame.
    for (Step& step : std::span(first, steps.size())) {
        if (step.otherFrames.size() + 1 != edited.facings.size()) {
            step.otherFrames.clear();
        }
    }
    return indexRun(place, steps.size());
}

std::vector<int> moveSteps(Project& project, Id clip, const std::vector<int>& steps, int before) {
    PickedSteps picked(project, clip, steps);
    const std::vector<Step> moved = picked.copies();
    const auto earlier = std::ranges::lower_bound(picked.indices, before) - picked.indices.begin();
    picked.remove();
    return insertSteps(project, clip, before - static_cast<int>(earlier), moved);
}

std::vector<int> duplicateSteps(Project& project, Id clip, const std::vector<int>& steps) {
    const PickedSteps picked(project, clip, steps);
    if (picked.indices.empty()) {
        return {};
    }
    return insertSteps(project, clip, picked.indices.back() + 1, picked.copies());
}

void reverseSteps(Project& project, Id clip, const std::vector<int>& steps) {
    PickedSteps picked(project, clip, steps);
    std::vector<Step> left = picked.copies();
    picked.change([&](Step& step) {
        step = std::move(left.back());
        left.pop_back();
    });
}

void deleteSteps(Project& project, Id clip, const std::vector<int>& steps) {
    PickedSteps(project, clip, steps).remove();
}

void setStepDurations(Project& project, Id clip, const std::vector<int>& steps, Ticks duration) {
    requireStepDuration(duration);
    PickedSteps(project, clip, steps).change([&](Step& step) { step.duration = duration; });
}

void retimeSteps(Project& project, Id clip, const std::vector<int>& steps, Ticks total) {
    PickedSteps picked(project, clip, steps);
    auto remaining = std::ssize(picked.indices);
    if (total < remaining || total > kLongestTime) {
        throw Error(CoreText::tr("The steps cannot be made to last that time."));
    }
    double oldTotal = 0;
    picked.change([&](const Step& step) { oldTotal += static_cast<double>(step.duration); });
    // Rounding each step's end rather than its length keeps the total exact.
    double oldEnd = 0;
    Ticks start = 0;
    picked.change([&](Step& step) {
        oldEnd += static_cast<double>(step.duration);
        --remaining;
        const Ticks scaled = roundTicks(oldEnd / oldTotal * static_cast<double>(total));
        const Ticks end = remaining == 0 ? total : std::clamp(scaled, start + 1, total - remaining);
        step.duration = end - start;
        requireStepDuration(step.duration);
        start = end;
    });
}

void addStepEvent(Project& project, Id clip, const std::vector<int>& steps, const QString& name) {
    const QString event = cleanName(name);
    PickedSteps(project, clip, steps).change([&](Step& step) {
        if (!step.events.contains(event)) {
            step.events.append(event);
        }
    });
}

void removeStepEvent(Project& project, Id clip, const std::vector<int>& steps,
                     const QString& name) {
    PickedSteps(project, clip, steps).change([&](Step& step) { step.events.removeAll(name); });
}

void setStepEvents(Project& project, Id clip, const std::vector<int>& steps,
                   const QStringList& names) {
    QStringList events;
    for (const QString& name : names) {
        if (!name.trimmed().isEmpty()) {
            events.append(cleanName(name));
        }
    }
    events.removeDuplicates();
    // A name that takes another's place is that event, renamed.
    QList<QPair<QString, QString>> renames;
    PickedSteps(project, clip, steps).change([&](Step& step) {
        QStringList gone = step.events;
        QStringList added = events;
        gone.removeIf([&](const QString& event) { return events.contains(event); });
        added.removeIf([&](const QString& event) { return step.events.contains(event); });
        for (qsizetype index = 0; index < std::min(gone.size(), added.size()); ++index) {
            if (!renames.contains(qMakePair(gone[index], added[index]))) {
                renames.append({gone[index], added[index]});
            }
        }
        step.events = events;
    });
    for (const auto& [from, to] : renames) {
        carryCues(project, from, to);
    }
}

std::vector<Step> stepsOf(const Clip& clip, const std::vector<int>& indices) {
    std::vector<Step> steps;
    steps.reserve(indices.size());
    for (const int index : indices) {
        steps.push_back(clip.steps[index]);
    }
    return steps;
}

std::vector<int> allSteps(const Clip& clip) {
    return indexRun(0, clip.steps.size());
}

} // namespace ks
