#include "project/edits/cue_edits.h"

#include "project/edits/library_edits.h"
#include "project/queries/cues.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/queries/part.h"
#include "project/support/error.h"
#include "project/support/free_names.h"
#include "project/support/text.h"
#include "project/time/timeline.h"

#include <QFileInfo>

#include <algorithm>

namespace ks {
namespace {

bool doesNothing(const Cue& cue) {
    return cue.plays == kNoId && cue.sound.isEmpty();
}

/// The event's cues, as they would be under another name.
std::vector<Cue> cuesUnder(const Project& project, const QString& event, const QString& name) {
    std::vector<Cue> cues;
    for (const Cue& cue : project.cues) {
        if (cue.event == event) {
            cues.emplace_back(cue).event = name;
        }
    }
    return cues;
}

void requirePlayableByCue(const Project& project, const QString& event, Id plays) {
    const Timeline played(partOf(project, {plays}));
    const QString name = nameOf(project, plays);
    if (played.playable(plays).animation && played.duration(plays) == kEndless) {
        throw Error(CoreText::tr("“%1” never ends, so an event cannot play it.").arg(name));
    }
    if (eventPlaces(played.project()).contains(event)) {
        throw Error(CoreText::tr("“%1” leads to the event “%2”, so they would set each other off "
                                 "without end.")
                        .arg(name, event));
    }
}

QString addCueNamed(Project& project, QString wanted, Cue cue) {
    // The inspector parts the events of a step by commas.
    wanted = wanted.replace(',', ' ').simplified();
    wanted = cleanName(wanted.isEmpty() ? "event" : wanted);
    for (const Cue& own : project.cues) {
        if (own.event.startsWith(wanted) && own.plays == cue.plays && own.sound == cue.sound &&
            cuesUnder(project, own.event, {}).size() == 1) {
            return own.event;
        }
    }
    FreeNames names;
    for (const QString& event : eventPlaces(project).keys() + cueSummaries(project).keys()) {
        names.reserve(event);
    }
    const QString event = cue.event = names.take(wanted);
    changeCue(project, event, [&cue](Cue& added) { added = cue; });
    return event;
}

} // namespace

void changeCue(Project& project, const QString& event, const std::function<void(Cue&)>& change,
               int number) {
    const auto place = std::ranges::find_if(
        project.cues, [&](const Cue& cue) { return cue.event == event && number-- == 0; });
    const bool isNew = place == project.cues.end();
    Cue cue = isNew ? Cue{event} : *place;
    const Id played = cue.plays;
    change(cue);
    if (cue.plays != played && cue.plays != kNoId) {
        requirePlayableByCue(project, event, cue.plays);
    }
    if (isNew && !doesNothing(cue)) {
        project.cues.push_back(cue);
    } else if (!isNew && doesNothing(cue)) {
        project.cues.erase(place);
    } else if (!isNew) {
        *place = cue;
    }
}

void setCuePlays(Project& project, const QString& event, Id plays) {
    changeCue(project, event, [plays](Cue& cue) { cue.plays = plays; });
}

void setCueSound(Project& project, const QString& event, const QString& path, int number) {
    changeCue(project, event, [&path](Cue& cue) { cue.sound = path; }, number);
}

void dropFromCues(Project& project, const std::function<bool(Id)>& isDropped) {
    std::erase_if(project.cues,
                  [&](const Cue& cue) { return isDropped(cue.plays) && cue.sound.isEmpty(); });
    for (Cue& cue : project.cues) {
        cue.plays = isDropped(cue.plays) ? kNoId : cue.plays;
    }
}

QString addSoundCue(Project& project, const QString& path) {
    return addCueNamed(project, QFileInfo(path).completeBaseName(), {.sound = path});
}

QString addPlayingCue(Project& project, Id plays) {
    return addCueNamed(project, shortNameOf(nameOf(project, plays)), {.plays = plays});
}

void carryCues(Project& project, const QString& from, const QString& to) {
    const std::vector<Cue> carried = cuesUnder(project, from, to);
    if (carried.empty() || from == to) {
        return;
    }
    if (!findCue(project, to)) {
        project.cues.insert(project.cues.end(), carried.begin(), carried.end());
    }
    if (cuesUnder(project, to, to) == carried && !eventPlaces(project).contains(from)) {
        std::erase_if(project.cues, [&from](const Cue& cue) { return cue.event == from; });
    }
}

void renameEventNode(Project& project, Id node, const QString& name) {
    const QString to = cleanName(name);
    const QString from = std::exchange(editNodeAs<EventNode>(project, node).name, to);
    carryCues(project, from, to);
}

} // namespace ks
