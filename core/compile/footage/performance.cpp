#include "compile/footage/performance.h"

#include "compile/preview.h"
#include "project/queries/part.h"
#include "project/queries/skins.h"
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

Performance performanceOf(const Timeline& timeline, const LoadedPack& pack, Id subject,
                          const std::vector<Id>& outfit) {
    if (!timeline.playable(subject)) {
        throw Error(CoreText::tr("The clip or animation to draw is no longer in the project."));
    }
    Performance performance{pack, timeline.playable(subject).name,
                            timeline.playable(timeline.clipBeneath(subject)).name};
    for (const Skin* skin : wornSkins(timeline.project(), outfit)) {
        performance.outfit.push_back(skin->name.toStdString());
    }
    return performance;
}

Performance performanceOf(const Project& project, const ArtLibrary& art, Id subject,
                          const std::vector<Id>& outfit) {
    Project worn = project;
    keepWornSkins(worn, outfit);
    const Timeline timeline(partOf(worn, {subject}));
    return performanceOf(timeline, compilePreview(timeline.project(), art).pack, subject, outfit);
}

} // namespace ks
