#pragma once

class QObject;

namespace ks {

class EditorContext;

/// Adds "sheet.showFile", which opens the folder of the picked sheet's art.
void addArtLinkCommands(EditorContext& context, QObject* owner);

} // namespace ks
