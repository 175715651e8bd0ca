#pragma once

#include "editing/moved_folder.h"
#include "project/art/art.h"

/// A preset's files wait in the user's data folder, from where a save copies them to the project.
/// So an unsaved project can link to them, deleting the preset does it no harm, and an undo leaves
/// nothing among the artist's files. Each function throws Error.
namespace ks {

/// Copies the project's art and sounds into the waiting room, and links to the copies.
void linkToWaitingRoom(Project& project, const ArtLibrary& art);

/// Copies what the project links to in the waiting room into the folder "effects" beside
/// `projectFile`. Returns the moves that link to the copies.
std::vector<FolderMove> fetchFromWaitingRoom(const Project& project, const QString& projectFile);

} // namespace ks
