#pragma once

#include <QByteArray>

#include <nlohmann/json.hpp>

namespace ks {

/// Parses a project of this or an earlier version. Each version has only added keys, so far; one
/// that changes a key converts the earlier ones here, where the version is known.
/// Throws Error for a newer one, and for what is no project.
nlohmann::json currentDocument(const QByteArray& bytes);

} // namespace ks
