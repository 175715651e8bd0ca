#pragma once

#include "project/model/clip.h"
#include "project/model/sheet.h"

#include <QSet>

/// An artist edits what following the art has made of their work. These make the same edit to the
/// work itself, and give nothing if it cannot be told apart from what following did.
namespace ks::art {

/// The `brought` frames are new or repainted, so marks that are put on them belong to the new art.
std::optional<Sheet> carryEdit(Sheet work, const Sheet& followed, const Sheet& edited,
                               const QSet<Id>& brought);
std::optional<Clip> carryEdit(Clip work, const Clip& followed, const Clip& edited);

} // namespace ks::art
