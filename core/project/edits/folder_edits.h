#pragma once

#include "project/model/project.h"

/// Edits of the library's folders, and of many names at once. A folder holds the sheets, clips,
/// animations and characters whose names start with it. Links are by id, so they all hold.
namespace ks {

/// Its items, also those in folders within it.
std::vector<Id> itemsInFolder(const Project& project, const QString& folder);
/// The names of those of the items that the project has, in the project's order.
std::vector<std::pair<Id, QString>> namesOfItems(const Project& project,
                                                 const std::vector<Id>& items);

/// Renames an item, which stays in its folder.
void renameInFolder(Project& project, Id item, const QString& leaf);
/// Renames items all at once, so two may swap their names. Refused if two things that play would
/// then share one.
void renameItems(Project& project, const std::vector<std::pair<Id, QString>>& names);

/// How to rename many things. Their folders stay as they are.
struct BulkRename {
    /// Text to replace, in any letter case. If it is empty, the whole name is replaced.
    QString find;
    /// A '*' stands for what was replaced, and a run of '#' for a count from 1, padded to its
    /// width.
    QString replacement;

    QString appliedTo(const QString& name, int place) const;
};

void moveToFolder(Project& project, const std::vector<Id>& items, const QString& folder);
/// This also moves a folder, and joins it with one that is already there. Export targets and links
/// to folders on disk follow. Returns the name as it was taken.
QString renameFolder(Project& project, const QString& from, const QString& to);
/// Deletes all that it holds, as deleteItems() does, and its link to a folder on disk.
void deleteFolder(Project& project, const QString& folder);

/// Keeps files from being offered by the linked folders that they are in.
void skipFiles(Project& project, const QStringList& paths);

} // namespace ks
