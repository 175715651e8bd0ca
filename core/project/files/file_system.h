#pragma once

#include "project/files/files.h"

class QFile;

/// What each system does in its own way, for the other files of this folder. Paths have forward
/// slashes. A function that returns a Failure does not throw.
namespace ks::file_system {

/// The system's reason for refusing something, in words. Empty on success.
using Failure = QString;

/// Fails for a path that this system cannot give to a file, before anything tries to use it.
[[nodiscard]] Failure checkNames(const QString& path);

/// A clean absolute path in the letter case that the disk has, as far as it exists. The folders
/// that it shares with `spelled` are taken to be right already.
QString spellAsOnDisk(const QString& path, const QString& spelled = {});
/// The path with all links followed. Empty if nothing is there.
QString realPath(const QString& path);
FileId idOf(const QString& path);

[[nodiscard]] Failure makeFolders(const QString& path);
/// Makes a new folder that is kept from view. A file that is made in it and moved up has the
/// permissions of one that was made there.
[[nodiscard]] Failure makeHiddenFolder(const QString& path);

/// A full network disk may say so only now. QSaveFile would not pass that on.
[[nodiscard]] Failure flushToDisk(const QFile& file);
/// Makes `copy` hold what `path` holds now, also after `path` is replaced.
[[nodiscard]] Failure keepCopy(const QString& path, const QString& copy);
/// Moves a file in one step, over any that is at `to`.
[[nodiscard]] Failure replace(const QString& from, const QString& to);

} // namespace ks::file_system
