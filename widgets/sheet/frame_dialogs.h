#pragma once

#include "project/model/id.h"

#include <vector>

class QWidget;

/// Dialogs that edit frames. Each returns at once, and shows its effect on the sheet while open.
namespace ks {

class Document;

void openNameFramesDialog(Document& document, const std::vector<Id>& frames, QWidget* parent);
void openSplitFramesDialog(Document& document, const std::vector<Id>& frames, QWidget* parent);

} // namespace ks
