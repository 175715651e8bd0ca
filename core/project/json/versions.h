#pragma once

#include <QByteArray>

#include <nlohmann/json.hpp>

namespace ks {

struct Project;

/// The earliest version that can hold the project.
int versionNeededBy(const Project& project);

/// Parses a project of this or an earlier version; so far each has only added keys.
/// Throws Error for a newer one, and for what is no project.
nlohmann::json currentDocument(const QByteArray& bytes);

} // namespace ks
