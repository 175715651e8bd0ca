#pragma once

#include "project/model/project.h"

/// Edits of clips and their steps. Like every edit, they throw Error to refuse.
/// `steps` are indices in any order; those that are repeated or out of range are ignored.
namespace ks {

/// Adds a looping clip with one step for each frame. The name is made unique; without one it is
/// taken from the frames.
Id addClip(Project& project, const QString& name, const std::vector<Id>& frames,
           Ticks stepDuration = kDefaultStepDuration);

// These return where the steps now are, to select them.

/// New steps last as long as their neighbour.
std::vector<int> insertFrames(Project& project, Id clip, int before, const std::vector<Id>& frames);
std::vector<int> insertSteps(Project& project, Id clip, int before, const std::vector<Step>& steps);
/// `before` counts the steps as they are before the move.
std::vector<int> moveSteps(Project& project, Id clip, const std::vector<int>& steps, int before);
/// The copies follow the last of the steps.
std::vector<int> duplicateSteps(Project& project, Id clip, const std::vector<int>& steps);

void reverseSteps(Project& project, Id clip, const std::vector<int>& steps);
void deleteSteps(Project& project, Id clip, const std::vector<int>& steps);

void setStepDurations(Project& project, Id clip, const std::vector<int>& steps, Ticks duration);
/// Keeps the steps' proportions and makes them last exactly `total` together.
void retimeSteps(Project& project, Id clip, const std::vector<int>& steps, Ticks total);

void addStepEvent(Project& project, Id clip, const std::vector<int>& steps, const QString& name);
void removeStepEvent(Project& project, Id clip, const std::vector<int>& steps, const QString& name);
/// Names are trimmed; empty and repeated ones are dropped. A renamed event keeps its cue.
void setStepEvents(Project& project, Id clip, const std::vector<int>& steps,
                   const QStringList& names);

std::vector<Step> stepsOf(const Clip& clip, const std::vector<int>& indices);
/// 0, 1, 2 and so on, for each step of the clip.
std::vector<int> allSteps(const Clip& clip);

} // namespace ks
