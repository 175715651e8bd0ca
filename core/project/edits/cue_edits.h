#pragma once

#include "project/model/project.h"

#include <functional>

/// Edits of cues, each of which is known by its event's name.
namespace ks {

/// Changes the event's cue with that number, counted from 0, or else a new one. A cue that is left
/// with nothing to play and no sound is removed. Refused if it would now play something that never
/// ends or that leads back to its event.
void changeCue(Project& project, const QString& event, const std::function<void(Cue&)>& change,
               int number = 0);
void setCuePlays(Project& project, const QString& event, Id plays);
/// `number` is as for changeCue(). The first cue's sound is the one that counts.
void setCueSound(Project& project, const QString& event, const QString& path, int number = 0);
/// For when those clips and animations are deleted.
void dropFromCues(Project& project, const std::function<bool(Id)>& isDropped);

/// Makes a cue for the sound, and returns the name of its event, which is taken from the file. It
/// is one that nothing has yet, unless that event already does just this.
QString addSoundCue(Project& project, const QString& path);
/// The same for a clip or an animation.
QString addPlayingCue(Project& project, Id plays);

/// Call it when an event has been renamed in some place. The new name gets the old one's cues,
/// unless it has its own. The old name keeps them if it still occurs, or if they would be lost.
void carryCues(Project& project, const QString& from, const QString& to);
void renameEventNode(Project& project, Id node, const QString& name);

} // namespace ks
