#pragma once

#include "project/model/project.h"

namespace ks {

class EditorContext;

/// Null if the slot is empty, or for the body shows the sheets' own art.
const Skin* wornIn(const EditorContext& context, const QString& slot);
/// With kNoId, it only takes off what the slot holds.
void wearInSlot(EditorContext& context, const QString& slot, Id skin);
/// What a new skin covers shows again if the skin is undone.
void wearNewSkins(EditorContext& context, const std::vector<Id>& skins);
void turnTo(EditorContext& context, double degrees);

/// The sheet that the preview shows, or else the picked one or the first. Null without sheets.
const Sheet* sheetInView(const EditorContext& context);
/// That sheet, and the others in its folder of the library.
std::vector<Id> sheetsOfHeroInView(const EditorContext& context);

} // namespace ks
