#pragma once

#include "widgets/common/input/drag.h"

#include <QCoreApplication>

class QMimeData;

namespace ks {

class ClipView;

/// Takes the frames, clips and animations that are dragged onto a clip's strip.
class StepDrops {
    Q_DECLARE_TR_FUNCTIONS(StepDrops)

public:
    /// See TimelineView::offerDrop.
    static std::function<void()> offer(ClipView& view, const QMimeData& mime,
                                       const Pointer& pointer);
};

} // namespace ks
