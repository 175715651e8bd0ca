#pragma once

#include <QStringList>

/// What the user worked on lately, kept in the settings, which all running editors share.
namespace ks {

/// Newest first.
QStringList recentFiles();
void addRecentFile(const QString& path);
void removeRecentFile(const QString& path);

/// Where a file dialog starts when the project gives no better hint.
QString lastFolder();
void rememberFolderOf(const QString& path);

} // namespace ks
