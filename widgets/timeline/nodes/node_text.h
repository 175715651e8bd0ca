#pragma once

#include "project/model/project.h"

#include <QCoreApplication>

namespace ks {

class TimelineView;

/// The words on a node's row.
class NodeText {
    Q_DECLARE_TR_FUNCTIONS(NodeText)

public:
    /// What tells it from others of its kind, such as the clip that it plays. May be empty.
    static QString subject(const Project& project, const Node& node);
    /// Its kind and its subject.
    static QString title(const Project& project, const Node& node);
    /// The leaves that a container holds, to name it while it is folded.
    static QString contents(const Project& project, const Node& node);
    /// Its main settings, for the bar.
    static QString summary(const TimelineView& view, const Node& node);
};

} // namespace ks
