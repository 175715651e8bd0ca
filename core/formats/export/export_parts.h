#pragma once

#include "project/model/project.h"

namespace ks {

/// The part of the project that a target writes, under the names that it writes. Throws Error if
/// one of its folders or items is not in the project.
Project exportedPart(const Project& project, const ExportTarget& target);

/// The targets, with one for each folder in place of any that asks for that. Throws Error.
std::vector<ExportTarget> splitByFolder(const Project& project,
                                        const std::vector<ExportTarget>& targets);

/// A name that any system takes for a file or a folder, with no dot or slash in it.
QString safeFileName(QString name);

} // namespace ks
