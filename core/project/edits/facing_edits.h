#pragma once

#include "project/queries/directions.h"

namespace ks {

/// The way that each row of a sheet faces, from the top.
struct RowOrder {
    std::vector<double> facings;
    bool mirrors = false;
};

/// Makes one clip of rows of a sheet's frames, and returns it. A row that is shorter than the
/// others is spread over the same time. The clips that showed those frames, or one row of them,
/// become that clip, with their timing and events.
Id facingsFromRows(Project& project, Id sheet, const std::vector<std::vector<Id>>& rows,
                   const RowOrder& order);

/// Makes one clip in place of the group's, with the timing of the longest and the events of all.
/// It mirrors if one side has no art of its own. Refused if the steps differ in flip or offset.
Id joinFacings(Project& project, const DirectionGroup& group);
/// Makes a clip for each way that it faces. The one that faces right keeps the id, and so the
/// links.
std::vector<Id> splitFacings(Project& project, Id clip);

/// Other angles for the facings that the clip has. Refused if their number differs, or two are
/// equal.
void setFacings(Project& project, Id clip, const std::vector<double>& facings);

/// Left for right, or else front for back. Nothing if the clip has no art of its own for that.
std::optional<std::size_t> oppositeFacing(const Clip& clip, std::size_t facing);
/// Gives the frames that the clips show to that side the sockets and hitboxes of the opposite
/// facing, mirrored about the sprite's position. Those with other names stay. Refused if there are
/// none.
void mirrorMarks(Project& project, const std::vector<Id>& clips, double degrees);

} // namespace ks
