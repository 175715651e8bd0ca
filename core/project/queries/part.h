#pragma once

#include "project/model/project.h"

namespace ks {

enum class SheetsTaken : std::uint8_t {
    /// With only the frames that the part's clips show, unless the sheet is among the items.
    UsedFrames,
    Whole,
};

/// Those sheets, clips, animations and characters, with all that they use, attach or show, and the
/// skins for that. It has the project's frame rate and atlas settings, and no export targets or
/// linked folders.
Project partOf(const Project& project, std::vector<Id> items,
               SheetsTaken sheets = SheetsTaken::UsedFrames);

} // namespace ks
