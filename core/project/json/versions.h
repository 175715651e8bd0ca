#pragma once

#include <QByteArray>
#include <nlohmann/json.hpp>

namespace ks {

/// Parses a project of this or an earlier version, and gives it as one of this version.
/// Throws Error for a newer one, and for what is no project.
nlohmann::json currentDocument(const QByteArray& bytes);

} // namespace ks
