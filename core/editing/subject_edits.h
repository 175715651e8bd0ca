#pragma once

#include "editing/selection.h"
#include "project/queries/lookup.h"

namespace ks {

/// Opens an animation that was made round the open clip to hold a new node. A child that is edited
/// in place plays that animation from now on, and stays in place.
inline Selection& openAsSubject(Project& project, Selection& selection, Id animation) {
    std::vector<Selection::Host> hosts = selection.hosts;
    if (!hosts.empty() && animation != selection.subject) {
        editNodeAs<AttachNode>(project, hosts.back().attach).plays = animation;
    }
    selection.open(animation).hosts = std::move(hosts);
    return selection;
}

/// What an effect is added to: the open clip or animation, or what a character's picked state
/// plays. kNoId if there is none.
inline Id effectHolder(const Project& project, const Selection& selection) {
    const Character* character = findCharacter(project, selection.subject);
    if (!character) {
        return selection.subject;
    }
    const Id plays = selection.state >= 0 ? character->states[selection.state].plays : kNoId;
    return isAmong(playableOf(project, plays).kind, Playables::Linkable) ? plays : kNoId;
}

} // namespace ks
