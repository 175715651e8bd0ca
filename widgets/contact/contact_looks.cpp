#include "widgets/contact/contact_looks.h"

#include "project/queries/facings.h"
#include "project/queries/skins.h"
#include "project/queries/step_frames.h"
#include "widgets/common/text/facing_text.h"

#include <QCoreApplication>

namespace ks {
namespace {

/// A hero who lacks the sheet counts, so that the gap is seen. A sword that is not drawn does not.
bool changesSheet(const Project& project, const Skin& skin, Id sheet) {
    if (skin.slot == kBodySlot || skin.art.empty()) {
        return std::ranges::count(sheetsMeantFor(project, skin), sheet, &Sheet::id) > 0;
    }
    const SkinArt* art = findSkinArt(skin, sheet);
    return art != nullptr && art->hasPicture();
}

} // namespace

const Clip* clipShowing(const Project& project, Id frame) {
    const Clip* best = nullptr;
    for (const Shared<Clip>& clip : project.clips) {
        if (showsAnyOf(*clip, {frame}) &&
            (best == nullptr || clip->steps.size() < best->steps.size())) {
            best = clip.get();
        }
    }
    return best;
}

double facingThatShows(const Clip& clip, Id frame, double now) {
    const auto shows = [&](double facing) {
        const std::size_t index = shownFacing(clip, facing).index;
        return std::ranges::any_of(
            clip.steps, [&](const Step& step) { return step.frameFacing(index) == frame; });
    };
    const auto found = std::ranges::find_if(clip.facings, shows);
    return shows(now) || found == clip.facings.end() ? now : *found;
}

std::vector<ContactLook> looksOfFacings(const Clip& clip, const Appearance& worn) {
    constexpr double kFront = 90;
    std::vector<double> facings = allFacings(clip);
    std::ranges::sort(facings, {}, [](double facing) { return plainFacing(facing - kFront); });
    std::vector<ContactLook> looks;
    looks.reserve(facings.size());
    for (const double facing : facings) {
        looks.push_back(
            {{worn.outfit, facing}, shownFacing(clip, facing).isMirrored, facingText(facing)});
    }
    return looks;
}

std::vector<ContactLook> looksOfSkins(const Project& project, Id sheet, const Appearance& worn,
                                      bool isMirrored) {
    const std::vector<const Skin*> outfit = wornSkins(project, worn.outfit);
    std::vector<ContactLook> looks;
    const auto addLook = [&](const QString& slot, Id skin, const QString& name) {
        Appearance appearance{.facing = worn.facing};
        for (const Skin* each : outfit) {
            if (each->slot != slot) {
                appearance.outfit.push_back(each->id);
            }
        }
        if (skin != kNoId) {
            appearance.outfit.push_back(skin);
        }
        looks.push_back({appearance, isMirrored, name});
    };
    addLook(kBodySlot, kNoId, QCoreApplication::translate("ContactLooks", "Original"));
    for (const QString& slot : slotsOf(project)) {
        for (const auto& skin : project.skins) {
            if (skin->slot == slot && changesSheet(project, *skin, sheet)) {
                addLook(slot, skin->id, skin->name);
            }
        }
    }
    return looks;
}

std::vector<Id> framesOfLooks(const Clip& clip, const std::vector<ContactLook>& looks) {
    std::vector<Id> frames;
    for (const Step& step : clip.steps) {
        for (const ContactLook& look : looks) {
            frames.push_back(step.frameFacing(shownFacing(clip, look.appearance.facing).index));
        }
    }
    return frames;
}

} // namespace ks
