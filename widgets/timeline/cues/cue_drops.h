#pragma once

#include "widgets/common/input/drag.h"

#include <QCoreApplication>

class QMimeData;

namespace ks {

class ClipView;
class NodeView;

/// Takes sound files, and the clips and animations that are dragged onto an event.
class CueDrops {
    Q_DECLARE_TR_FUNCTIONS(CueDrops)

public:
    /// See TimelineView::offerDrop.
    static std::function<void()> offer(ClipView& view, const QMimeData& mime,
                                       const Pointer& pointer);
    static std::function<void()> offer(NodeView& view, const QMimeData& mime,
                                       const Pointer& pointer);
};

} // namespace ks
