#pragma once

#include "widgets/library/library_outline.h"

class QMimeData;
class QWidget;

namespace ks {

class EditorContext;

/// Runs a drag of the selected rows. Other panels get `items`, which are those rows of `group` that
/// are no folders.
void dragLibraryRows(EditorContext& context, QWidget& source, LibraryGroup group,
                     const std::vector<Id>& items);
bool holdsLibraryRows(const QMimeData& data);

} // namespace ks
