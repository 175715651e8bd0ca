#pragma once

#include "project/model/project.h"
#include "project/support/progress.h"

#include <QByteArray>

/// The .kinesprite file, which project-format.md describes. Failures throw an Error that
/// names the file, the place in it and the cause.
namespace ks {

/// The latest version. A project is written as the earliest that can hold it.
inline constexpr int kProjectVersion = 2;

/// Paths are written relative to `folder`, or left absolute if it is empty.
QByteArray projectToJson(const Project& project, const QString& folder);
/// `path` is where the bytes came from, to resolve links and to name in errors.
/// `warnings` gets what was ignored.
Project projectFromJson(const QByteArray& bytes, const QString& path,
                        QStringList* warnings = nullptr);
/// Whether the first bytes of a file are those of a project, of any version.
bool startsAsProject(const QByteArray& bytes);
/// Whether the bytes are a project of a later version than this program knows.
bool isNewerProject(const QByteArray& bytes);

Project loadProject(const QString& path, QStringList* warnings = nullptr);
/// Writes atomically, and keeps what the file held at backupPath(). Refuses to replace a file of a
/// newer version, or the project's own art. Returns the bytes written.
QByteArray saveProject(const Project& project, const QString& path,
                       const Progress* progress = nullptr);
QString backupPath(const QString& projectPath);

} // namespace ks
