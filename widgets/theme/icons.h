#pragma once

#include <QColor>
#include <QIcon>
#include <QString>

namespace ks {

/// The icon resources/icons/NAME.svg, sharp at any size. Its `currentColor` follows the theme,
/// so it needs no update when the theme changes.
QIcon themedIcon(const QString& name);

/// The same in a colour of its own.
QIcon themedIcon(const QString& name, const QColor& color);

QIcon applicationIcon();

} // namespace ks
