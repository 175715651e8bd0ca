#pragma once

#include "editing/selection.h"
#include "project/queries/lookup.h"

namespace ks {

/// Opens an animation that was made round the open clip to hold a new node. A child that is edited
/// in place plays that animation from now on, and stays in place.
inline Selection& openAsSubject(Project& project, Selection& selection, Id animation) {
    std::vector<Selection::Host> hosts = selection.hosts;
    if (!hosts.empty() && animation != selection.subject) {
        std::get<AttachNode>(editNode(project, hosts.back().attach).data).plays = animation;
    }
    selection.open(animation).hosts = std::move(hosts);
    return selection;
}

} // namespace ks
