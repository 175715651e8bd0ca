#pragma once

#include <QByteArray>
#include <nlohmann/json.hpp>

namespace ks {

/// Throws Error for text so long that parsing it could use up the memory.
void requireReadableSize(const QByteArray& bytes);

/// Parses JSON in any encoding that decodeText() knows. Throws an Error that gives the line and
/// the cause, also for nesting so deep that walking the result would be unsafe.
nlohmann::json parseJsonText(const QByteArray& bytes);

} // namespace ks
