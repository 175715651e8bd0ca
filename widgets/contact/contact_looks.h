#pragma once

#include "project/model/project.h"
#include "widgets/contact/contact_grid.h"

namespace ks {

/// The shortest clip that shows the frame in any facing, which is the one that says most about it.
const Clip* clipShowing(const Project& project, Id frame);
/// A way to face in which the clip shows that frame: `now` if it does, or if none does.
double facingThatShows(const Clip& clip, Id frame, double now);

/// One for each way that the clip can face, clockwise from the front.
std::vector<ContactLook> looksOfFacings(const Clip& clip, const Appearance& worn);
/// The outfit with each skin that is meant for that sheet in turn, and with the sheet's own art.
std::vector<ContactLook> looksOfSkins(const Project& project, Id sheet, const Appearance& worn,
                                      bool isMirrored);

/// What each step shows in each look, step by step.
std::vector<Id> framesOfLooks(const Clip& clip, const std::vector<ContactLook>& looks);

} // namespace ks
