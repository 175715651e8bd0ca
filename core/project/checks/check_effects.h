#pragma once

#include "project/checks/check.h"

namespace ks {

class Timeline;

/// The part of checkProject() that concerns cues, Emit nodes and their pieces. `sockets` are the
/// names that any frame has.
std::vector<Problem> checkEffects(const Timeline& timeline, const QSet<QString>& sockets);

} // namespace ks
