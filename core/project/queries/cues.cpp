#include "project/queries/cues.h"

#include <QDir>

#include <algorithm>

namespace ks {

QHash<QString, EventPlace> eventPlaces(const Project& project) {
    QHash<QString, EventPlace> places;
    const auto note = [&places](const QString& event, const EventPlace& place) {
        if (!places.contains(event)) {
            places.insert(event, place);
        }
    };
    for (const auto& clip : project.clips) {
        for (int step = 0; step < std::ssize(clip->steps); ++step) {
            for (const QString& event : clip->steps[step].events) {
                note(event, {clip->id, step});
            }
        }
    }
    for (const auto& animation : project.animations) {
        forEachNode(animation->root, [&](const Node& node) {
            if (const auto* event = std::get_if<EventNode>(&node.data)) {
                note(event->name, {.subject = animation->id, .node = node.id});
            }
        });
    }
    return places;
}

const Cue* findCue(const Project& project, const QString& event) {
    const auto found = std::ranges::find(project.cues, event, &Cue::event);
    return found == project.cues.end() ? nullptr : &*found;
}

QHash<QString, CueSummary> cueSummaries(const Project& project) {
    QHash<QString, CueSummary> summaries;
    for (const Cue& cue : project.cues) {
        CueSummary& summary = summaries[cue.event];
        summary.startsPieces = summary.startsPieces || cue.plays != kNoId;
        summary.sound = summary.sound.isEmpty() ? cue.sound : summary.sound;
    }
    return summaries;
}

QStringList soundPaths(const Project& project) {
    QStringList paths;
    for (const Cue& cue : project.cues) {
        if (QDir::isAbsolutePath(cue.sound)) {
            paths << cue.sound;
        }
    }
    paths.removeDuplicates();
    return paths;
}

QString soundName(const QString& path) {
    return path.section('/', -1);
}

} // namespace ks
