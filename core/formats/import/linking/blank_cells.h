#pragma once

#include "project/art/art.h"
#include "project/model/project.h"

namespace ks::art {

/// The cells, in reading order, with the frames of a grid that are as blank as they were. Only a
/// skin may show something there.
std::vector<QRect> withBlankFrames(std::vector<QRect> cells, const Sheet& sheet,
                                   const SheetArt& art);

/// The cells of the sheet's grid in which the skin has art and the sheet has no frame.
std::vector<QRect> cellsOnlySkinFills(const Sheet& sheet, const SheetArt& own,
                                      const SheetArt& skin);

/// Makes frames of those cells. They join the clips that show the whole sheet, or their whole row.
void addCellsOfSkin(Project& project, Id sheet, const SheetArt& own, const SheetArt& skin);

} // namespace ks::art
