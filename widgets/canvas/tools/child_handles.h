#pragma once

#include "widgets/canvas/sprites.h"
#include "widgets/canvas/tools/tool.h"

namespace ks {

/// For the scale and the rotation that a child has from its Attach node. They lie just outside
/// its frame. None if it shows no frame.
std::vector<Handle> scaleAndTurnHandles(const CanvasView& view, const Sprite& child);

} // namespace ks
