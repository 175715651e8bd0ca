#pragma once

#include "project/files/files.h"

/// A sound that an export copies must stay as it is, so it cannot bear a mark. A hidden file in its
/// folder lists the checksums of the copies instead.
namespace ks {

/// That file, for copies that share a folder. There is at least one.
OutputFile listOfCopies(const std::vector<OutputFile>& copies);

/// Whether the file with these bytes is such a list, or is on the one beside it.
bool isOwnCopyOrList(const QString& path, const QByteArray& bytes);

} // namespace ks
