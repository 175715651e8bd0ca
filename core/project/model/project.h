#pragma once

#include "project/model/animation.h"
#include "project/model/character.h"
#include "project/model/clip.h"
#include "project/model/cue.h"
#include "project/model/export_settings.h"
#include "project/model/shared.h"
#include "project/model/sheet.h"
#include "project/model/skin.h"

#include <map>

namespace ks {

/// A folder on disk whose new files belong in the project too.
struct LinkedFolder {
    /// The library's folder that they go to.
    QString name;
    /// Absolute here, relative in the saved project.
    QString path;
    /// New files come in without being offered first.
    bool automatic = false;
    /// Files that the artist has turned down or deleted from the project.
    QStringList skipped;

    /// Whether a file or a folder on disk is this one, or in it.
    bool holds(const QString& other) const { return other == path || other.startsWith(path + '/'); }
    bool operator==(const LinkedFolder&) const = default;
};

/// Everything that is saved, as a value that is cheap to copy.
/// Clips, animations and characters share one set of names, because a game plays each by name.
struct Project {
    std::vector<Shared<Sheet>> sheets;
    std::vector<Shared<Clip>> clips;
    std::vector<Shared<Animation>> animations;
    /// What "3f" means, and what the timeline snaps to.
    int frameRate = 60;
    AtlasSettings atlas;
    std::vector<ExportTarget> exportTargets;
    std::vector<LinkedFolder> linkedFolders;
    /// Names that the file links to but nothing has, by the ids that stand in for them.
    std::map<Id, QString> brokenLinks;
    Id nextId = 1;
    std::vector<Cue> cues;
    /// From back to front. slotsOf() adds those that it leaves out.
    QStringList slotOrder;
    std::vector<Shared<Skin>> skins;
    std::vector<Shared<Character>> characters;

    Id takeId() { return nextId++; }
    bool operator==(const Project&) const = default;
};

} // namespace ks
