#pragma once

#include "project/model/project.h"

#include <optional>

namespace ks {

/// "up" or "down-left" for the eight usual facings, or else the degrees. It is not translated.
QString facingWord(double degrees);
/// Reads such a word, a point of the compass such as "SE", "front" or "back", or degrees.
std::optional<double> facingFromText(const QString& text);

/// Clips whose names differ only in a direction, such as "walk_up" and "walk_left".
struct DirectionGroup {
    /// The name without the direction.
    QString name;
    std::vector<Id> clips;
    /// One for each clip.
    std::vector<double> facings;
};

/// The groups that hold any of these clips. The direction may be at either end of a name, or be
/// its folder.
std::vector<DirectionGroup> directionGroups(const Project& project, const std::vector<Id>& clips);

} // namespace ks
