#include "widgets/common/context/missing_frames.h"

#include "editing/document.h"
#include "project/edits/frame_edits.h"

namespace ks {

void removeMissingFrames(Document& document, const std::vector<Id>& frames) {
    document.edit(frames.size() == 1 ? Document::tr("Remove Missing Frame")
                                     : Document::tr("Remove Missing Frames"),
                  [&](Project& project) { deleteFrames(project, frames); });
}

} // namespace ks
