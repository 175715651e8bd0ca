#pragma once

#include <QStringList>

namespace ks {

/// Replaces each path that holds * or ? with those that match it, as the shells of Windows do not.
/// A path that exists as it is written stays. Throws Error if one matches nothing.
QStringList expandWildcards(const QStringList& paths);

} // namespace ks
