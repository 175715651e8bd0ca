#pragma once

#include "project/checks/check.h"
#include "sound/sound_file.h"

namespace ks {

/// A warning for each of the project's sounds that `sounds` holds an error for. An export needs
/// only their names, so checkProject() leaves the files alone.
std::vector<Problem> checkSounds(const Project& project, const SoundLibrary& sounds);
/// The same, reading the files one at a time.
std::vector<Problem> checkSoundFiles(const Project& project);

} // namespace ks
