#include "formats/export/flattening.h"

#include "project/art/dressing.h"
#include "project/edits/frame_support.h"
#include "project/queries/facings.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "project/support/error.h"
#include "project/support/name_lists.h"
#include "project/support/text.h"

#include <utility>

namespace ks {
namespace {

/// A sheet of that one frame.
Sheet dressedFrame(Project& project, ArtLibrary& art, const std::shared_ptr<const Dresser>& dresser,
                   const Sheet& sheet, const Frame& frame) {
    Frame grown = frame;
    reframe(grown, dresser->bounds(sheet.id, frame).translated(frame.rect.topLeft()));
    grown.rect.moveTo(0, 0);
    const LeanPicture picture(
        grown.rect.size().expandedTo({1, 1}),
        [dresser, id = sheet.id, frame] { return dresser->dress(id, frame).picture; });
    const Id id = project.takeId();
    art.insert(id, {.source = picture, .image = picture});
    return {.id = id, .name = sheet.name, .frames = {grown}};
}

Clip clipFacing(const Clip& clip, double degrees) {
    Clip faced = clip;
    faced.facings.clear();
    faced.mirrors = false;
    const ShownFacing shown = shownFacing(clip, degrees);
    for (Step& step : faced.steps) {
        step = facedStep(std::move(step), shown);
    }
    return faced;
}

} // namespace

std::vector<Id> outfitOf(const Project& project, const ExportTarget& target) {
    std::vector<Id> asked;
    for (const QString& name : target.wear) {
        const Skin* skin = findSkin(project, name);
        if (!skin) {
            throw Error(target.path,
                        CoreText::tr("there is no skin \"%1\" to wear; the skins are: %2")
                            .arg(name, listOfChoices(namesOf(project.skins))));
        }
        asked.push_back(skin->id);
    }
    return wornSkinIds(project, asked);
}

void flattenOutfit(Project& project, ArtLibrary& art, const std::vector<Id>& outfit,
                   const std::vector<Shared<Sheet>>& sheets) {
    Recolorer recolorer;
    const auto dresser = std::make_shared<const Dresser>(
        Project{.sheets = sheets, .slotOrder = project.slotOrder, .skins = project.skins}, art,
        outfit, recolorer);
    project.skins.clear();
    project.slotOrder.clear();
    for (const auto& sheet : std::exchange(project.sheets, {})) {
        if (!dresser->changes(sheet->id)) {
            project.sheets.push_back(sheet);
            continue;
        }
        for (const Frame& frame : sheet->frames) {
            project.sheets.emplace_back(dressedFrame(project, art, dresser, *sheet, frame));
        }
    }
}

void flattenFacings(Project& project) {
    FreeNames names = freePlayableNames(project);
    for (const auto& clip : std::exchange(project.clips, {})) {
        const std::vector<double> facings = allFacings(*clip);
        if (facings.empty()) {
            project.clips.push_back(clip);
        }
        for (std::size_t index = 0; index < facings.size(); ++index) {
            Clip faced = clipFacing(*clip, facings[index]);
            faced.id = index == 0 ? clip->id : project.takeId();
            if (facings.size() > 1) {
                faced.name = names.take(clip->name + '_' + facingSuffix(facings[index]));
            }
            project.clips.emplace_back(std::move(faced));
        }
    }
}

} // namespace ks
