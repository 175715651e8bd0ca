#pragma once

#include "project/model/sheet.h"

#include <vector>

namespace ks {

class Document;

/// The picked sheet, or else that of the open clip, or else the first. Null if there is none.
const Sheet* shownSheet(const Document& document);

/// The picked frames, if they are of the shown sheet.
std::vector<Id> pickedFrames(const Document& document);

/// Picks frames of the shown sheet.
void pickFrames(Document& document, std::vector<Id> frames);

/// Picks as a click on the frame, or on none, does: Ctrl toggles it, and Shift adds the run to it.
void pickByClick(Document& document, Id frame, Qt::KeyboardModifiers modifiers);

/// The frames' ids, row by row.
std::vector<std::vector<Id>> rowsOfFrames(std::vector<Frame> frames);

/// Whether the art says what its frames are, as an animation or atlas does.
bool hasOwnFrames(const Sheet& sheet);

} // namespace ks
