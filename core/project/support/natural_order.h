#pragma once

#include <QSet>
#include <QStringList>

namespace ks {

/// Orders "s_2" before "s_10", and ignores case unless nothing else differs. The locale plays no
/// part.
bool naturalLess(QStringView a, QStringView b);

void sortNaturally(QStringList& names);
QStringList naturalList(const QSet<QString>& names);

} // namespace ks
