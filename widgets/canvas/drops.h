#pragma once

#include "editing/selection.h"

#include <functional>

namespace ks {

class CanvasView;
struct DragData;

/// What dropping something from the library at one place of the canvas does.
struct DropPlan {
    /// Of the undo step.
    QString name;
    /// Shown at the cursor.
    QString readout;
    std::function<void(Project&, Selection&)> edit = [](Project&, Selection&) {};
    /// False if the drop only opens the thing.
    bool changesProject = true;
    bool fillsSocket = false;
    /// Whether the sprite will then move further than the view may show.
    bool needsRoom = false;
};

DropPlan planDrop(CanvasView& view, const DragData& data, QPointF world);

} // namespace ks
