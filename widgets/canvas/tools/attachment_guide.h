#pragma once

#include "widgets/canvas/sprites.h"
#include "widgets/canvas/tools/motion.h"

namespace ks {

/// Draws how an Attach node's living children hang on their parent, and where they go.
/// The words beside them are left out unless `labelled`.
void paintAttachment(Overlay& overlay, const Project& project, const AttachNode& attach,
                     const Trail& trail, const std::vector<Sprite>& children, bool labelled);

} // namespace ks
