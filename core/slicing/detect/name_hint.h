#pragma once

#include <QSize>
#include <QString>

#include <cstdint>

namespace ks {

/// What a file's name says about its grid. What it does not say is an invalid size.
struct NameHint {
    QSize cell;
    /// Columns and rows.
    QSize count;
};

/// Reads "run_32x32.png" as either a cell or a count, and "walk_strip8.png" as a count.
NameHint readNameHint(const QString& fileName);

enum class NameMeaning : std::uint8_t { None, Still, Sheet };

/// What the words of a file's name, or else of its folder's, call the picture.
NameMeaning meaningOfName(const QString& path);

/// "Idle" for "Idle (46x30)". A name that is nothing else stays as it is.
QString withoutSizeHint(const QString& name);

} // namespace ks
