#pragma once

#include "editing/presets/preset.h"

/// Where presets are kept. Each of the artist's own is a folder in the user's data folder, which
/// holds an ordinary project with its art and sounds. All of this may run on any thread.
namespace ks {

struct PresetShelf {
    /// The built-in ones, and then the artist's own by name.
    std::vector<Preset> presets;
    /// Why others could not be read, each naming its file.
    QStringList warnings;
};

/// Each animation of a project in `builtInFolder` is a variant of the preset of its name.
PresetShelf loadPresets(const QString& builtInFolder);

/// Keeps nodes of an animation, with the art, cues and sounds that they use. The earliest starts
/// the preset. Throws Error, also if the name is taken.
void savePreset(const QString& name, const Project& project, const ArtLibrary& art, Id animation,
                const std::vector<Id>& nodes);

/// Deletes one of the artist's own. Projects that use it are not harmed. Throws Error.
void deletePreset(const Preset& preset);

} // namespace ks
