#pragma once

#include <QStringList>

namespace ks {

/// The files in a folder and in those within it.
QStringList filesBelow(const QString& folder);

/// Copies files, laid out as they are below `from`, into `folder`, and returns that. It replaces
/// nothing: if a file there differs, it tries FOLDER-2, FOLDER-3 and so on. Throws Error.
QString copyWithoutReplacing(const QStringList& files, const QString& from, const QString& folder);

} // namespace ks
