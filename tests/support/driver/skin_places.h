#pragma once

#include "tests/support/driver/editor_driver.h"

namespace ks::test {

/// Without a name, the tile of the sheets' own art.
Place onSkin(const EditorDriver& editor, const QString& skin = {});
/// On its name.
Place onSlot(const EditorDriver& editor, const QString& slot);
Place onDial(const EditorDriver& editor, double degrees);
/// The row of the skin's table whose first column has that text.
Place onTableRow(const EditorDriver& editor, const QString& sheet);
/// The rows of that table, such as "Run: Missing".
QStringList tableRows(const EditorDriver& editor);

void dropFilesOn(EditorDriver& editor, const QStringList& paths, const Place& at);
/// What the preview draws at a point of the world.
QRgb previewColor(const EditorDriver& editor, QPoint world);

} // namespace ks::test
