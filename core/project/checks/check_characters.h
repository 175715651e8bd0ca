#pragma once

#include "project/checks/check.h"

namespace ks {

class Timeline;

/// The part of checkProject() for characters: broken links, and what can never show.
std::vector<Problem> checkCharacters(const Timeline& timeline);

/// For each state of the character and then each bridge: what is first wrong with it, or nothing.
QStringList problemsByRow(const Timeline& timeline, const Character& character);

} // namespace ks
