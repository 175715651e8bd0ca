#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace ks::art {

/// A name such as "walk_01.png", "walk0001", "walk/1" or "walk (1)", taken apart.
struct NumberedName {
    /// "walk", or "walk@2x" for "walk_01@2x.png"; empty if the name is only a number.
    QString stem;
    qint64 number = 0;
};

/// Nothing if the name does not end in a number, or in a size such as "32x32" or "strip8".
std::optional<NumberedName> splitNumberedName(const QString& name);

/// The same for all the names of an atlas. Adobe Animate puts four digits after a symbol's name,
/// so among its like "slash10000" is number 0 of "slash1".
std::vector<std::optional<NumberedName>> splitNumberedNames(const QStringList& names);

/// What the files of one sequence have in common; empty for a file without a number.
QString sequenceKey(const QString& path);

/// Puts the files of one sequence in the order of their numbers.
void sortByNumber(QStringList& paths);

} // namespace ks::art
