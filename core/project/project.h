#pragma once

#include "project/animation.h"
#include "project/clip.h"
#include "project/export_settings.h"
#include "project/shared.h"
#include "project/sheet.h"

#include <map>

namespace ks {

/// Everything that is saved, as a value that is cheap to copy.
/// Clips and animations share one set of names, because a game plays either by name.
struct Project {
    std::vector<Shared<Sheet>> sheets;
    std::vector<Shared<Clip>> clips;
    std::vector<Shared<Animation>> animations;
    /// What "3f" means, and what the timeline snaps to.
    int frameRate = 60;
    AtlasSettings atlas;
    std::vector<ExportTarget> exportTargets;
    /// Names that the file links to but nothing has, by the ids that stand in for them.
    std::map<Id, QString> brokenLinks;
    Id nextId = 1;

    Id takeId() { return nextId++; }
    bool operator==(const Project&) const = default;
};

} // namespace ks
