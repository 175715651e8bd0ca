#pragma once

#include "project/files/folder_index.h"
#include "project/support/progress.h"

#include <QByteArray>
#include <QString>

#include <vector>

/// Reading and writing files. Each failure throws an Error that names the file and the cause.
namespace ks {

/// Refuses a folder, a device and anything over a gigabyte.
QByteArray readFile(const QString& path);

/// At most the first `size` bytes of a regular file; none if it cannot be read.
QByteArray readHead(const QString& path, qint64 size);

/// Text as UTF-8 with LF line ends. A byte-order mark gives the encoding; without one it is UTF-8.
/// Throws an Error that names the first line whose bytes are not valid, but not the file.
QByteArray decodeText(const QByteArray& bytes);
/// The same with such bytes left out, which is enough to tell what kind of file it is.
QByteArray peekAtText(const QByteArray& bytes);

struct OutputFile {
    QString path;
    QByteArray bytes;
};

/// Writes aside and then swaps, so that a failure, a cancel or a kill leaves the old file whole.
/// Makes missing folders. `progress` is asked only whether to stop.
void writeFile(const QString& path, const QByteArray& bytes, const Progress* progress = nullptr);

/// The same for several files: after a failure or a cancel, none of them has changed.
void writeFiles(const std::vector<OutputFile>& files, const Progress* progress = nullptr);

/// Whether names that differ only in letter case are those of two files.
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
inline constexpr Qt::CaseSensitivity kFileNameCase = Qt::CaseInsensitive;
#else
inline constexpr Qt::CaseSensitivity kFileNameCase = Qt::CaseSensitive;
#endif

/// A clean absolute path with forward slashes. On Windows it has the letter case that the disk
/// has, so that paths can be compared as text, and a project's links hold on Linux too.
QString absolutePath(const QString& path);
/// How a file in `folder` refers to `path`: relative, with forward slashes.
QString relativePath(const QString& path, const QString& folder);

/// Which links may be satisfied by a file that matches only their end.
enum class LooseLinks : std::uint8_t { All, Absolute };

/// The absolute path that a file in `folder` means by `link`, which may hold backslashes. If
/// nothing is there, as with somebody else's absolute path, a file in or below `folder` that
/// matches the link's end will do, in any letter case.
QString resolveLink(const QString& link, const QString& folder, FolderIndex& index,
                    LooseLinks loose = LooseLinks::All);

/// What stays the same when a file or folder is renamed, and differs when it is replaced. It is
/// 0, 0 if nothing is there.
using FileId = std::pair<std::uint64_t, std::uint64_t>;
FileId fileIdOf(const QString& path);

/// The same for any two paths that lead to one file, also through symbolic links. It is a key, and
/// no path to show or open.
QString fileIdentity(const QString& path);
bool isSameFile(const QString& a, const QString& b);

/// Whether Windows keeps a file's name for a device, as it does "con" and "aux.png".
bool isReservedByWindows(const QString& name);

} // namespace ks
