#pragma once

#include <QSize>
#include <QString>

namespace ks {

/// What a file's name says about its grid. What it does not say is an invalid size.
struct NameHint {
    QSize cell;
    /// Columns and rows.
    QSize count;
};

/// Reads "run_32x32.png" as either a cell or a count, and "walk_strip8.png" as a count.
NameHint readNameHint(const QString& fileName);

} // namespace ks
