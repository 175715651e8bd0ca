#pragma once

#include "project/model/project.h"

#include <QHash>

namespace ks {

/// A step of a clip, or an Event node of an animation.
struct EventPlace {
    Id subject = kNoId;
    int step = -1;
    Id node = kNoId;
};

/// Where each event first occurs, by its name.
QHash<QString, EventPlace> eventPlaces(const Project& project);

/// The event's first cue, or null.
const Cue* findCue(const Project& project, const QString& event);

/// What all the cues of one event come to.
struct CueSummary {
    bool startsPieces = false;
    /// The first sound counts.
    QString sound;
};

/// By the event's name.
QHash<QString, CueSummary> cueSummaries(const Project& project);

/// The files that the cues link to, each once. A project that was read from a pack has only their
/// names, and so none.
QStringList soundPaths(const Project& project);
/// What a pack holds of a sound's path.
QString soundName(const QString& path);

} // namespace ks
