#pragma once

#include <QStringList>

/// Folders are slashes in names: "Enemies/Bat/Idle" is "Idle" in the folder "Enemies/Bat". The top
/// of the library is the folder with the empty name. A name with an empty part lies there.
namespace ks {

QString folderOf(const QString& name);
/// The name without its folder.
QString leafOf(const QString& name);
/// "Bat/Idle" for "Enemies/Bat/Idle": enough to tell it by where there is little room.
QString shortNameOf(const QString& name);
QString nameInFolder(const QString& folder, const QString& leaf);
/// Directly, or in a folder within it.
bool isInFolder(const QString& name, const QString& folder);
/// The rest of a name that is in `folder`.
QString nameBelow(const QString& folder, const QString& name);
/// The deepest folder that holds all the names.
QString commonFolder(const QStringList& names);
/// Whether the name holds each of the words, in any order and letter case.
bool matchesSearch(const QString& name, const QStringList& searchWords);
QStringList searchWordsOf(const QString& search);

} // namespace ks
