#pragma once

#include <QString>

#include <vector>

namespace ks {

/// Such as "down-left", or "30°" for a facing without a name.
QString facingText(double degrees);
/// Parted by commas.
QString facingsText(const std::vector<double>& facings);
/// Reads such a list, which may also hold degrees or points of the compass. Throws Error.
std::vector<double> facingsFromText(const QString& text);

} // namespace ks
