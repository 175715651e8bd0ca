#pragma once

#include "widgets/common/input/drag.h"

#include <QCoreApplication>

namespace ks {

class ClipView;

/// What the mouse does to a clip's steps. Each takes the press, and gives the drag that follows.
class StepDrags {
    Q_DECLARE_TR_FUNCTIONS(StepDrags)

public:
    static Drag reorder(ClipView& view, int step, const Pointer& press);
    static Drag retime(ClipView& view, int step, const Pointer& press);
    static Drag moveEvent(ClipView& view, int step, int event);
    static Drag selectByBox(ClipView& view, const Pointer& press);

    /// Marks the gap nearest the pointer, and returns the step that it comes before.
    static int showInsertion(ClipView& view, const Pointer& pointer);
};

} // namespace ks
