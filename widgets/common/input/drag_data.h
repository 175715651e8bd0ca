#pragma once

#include "project/model/id.h"

#include <QMimeData>

#include <optional>
#include <vector>

namespace ks {

/// Things of the open project that are dragged from one panel to another.
struct DragData {
    enum class Kind : std::uint8_t { Frames, Clips, Animations, Characters };
    Kind kind = Kind::Frames;
    /// Never empty.
    std::vector<Id> ids;
};

/// The caller owns the result, as QDrag::setMimeData expects.
QMimeData* toMimeData(const DragData& data);
/// Empty for anything else, such as files: ignore those events, so that the window gets them.
/// Nothing can play a character, so those count as something else unless they are asked for.
std::optional<DragData> dragDataOf(const QMimeData* mime, bool takesCharacters = false);

} // namespace ks
