#include "compile/footage/performance.h"

#include "compile/preview.h"
#include "project/queries/part.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "runtime/pack/pack.h"

namespace ks {

int Performance::frameRate() const {
    return pack.pack->tables().frameRate;
}

const runtime::Flipbook* Performance::clip() const {
    const std::int32_t index = pack.pack->findPlayable(name.toStdString());
    const bool isClip = index >= 0 && index < std::ssize(pack.pack->tables().clips);
    return isClip ? &pack.pack->flipbook(index) : nullptr;
}

bool Performance::changesOnlyAtSteps() const {
    return clip() && clip()->cues.empty();
}

Performance performanceOf(const Timeline& timeline, const LoadedPack& pack, Id subject) {
    if (!timeline.playable(subject)) {
        throw Error(CoreText::tr("The clip or animation to draw is no longer in the project."));
    }
    return {pack, timeline.playable(subject).name,
            timeline.playable(timeline.clipBeneath(subject)).name};
}

Performance performanceOf(const Project& project, const ArtLibrary& art, Id subject) {
    const Timeline timeline(partOf(project, {subject}));
    return performanceOf(timeline, compilePreview(timeline.project(), art).pack, subject);
}

} // namespace ks
