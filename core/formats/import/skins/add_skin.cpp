#include "formats/import/linking/blank_cells.h"
#include "formats/import/skin_import.h"
#include "formats/import/skins/skin_reader.h"
#include "formats/import/skins/slot_guess.h"
#include "project/checks/check.h"
#include "project/edits/folder_edits.h"
#include "project/edits/library_edits.h"
#include "project/edits/skin_edits.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "project/support/free_names.h"

#include <QFileInfo>

#include <algorithm>

namespace ks {
namespace {

/// What the plan makes of the skin's art, with the ids that `old` has for the same sheets.
std::vector<SkinArt> plannedArt(const Project& project, const SkinPlan& plan, const Skin& old) {
    QHash<Id, const SkinFile*> files;
    for (const SkinFile& file : plan.files) {
        files.insert(file.sheet, &file);
    }
    const QSet<Id> leftOut(plan.leftOut.begin(), plan.leftOut.end());
    std::vector<SkinArt> all;
    for (const auto& sheet : project.sheets) {
        const SkinFile* file = files.value(sheet->id);
        if (file == nullptr && !leftOut.contains(sheet->id)) {
            continue;
        }
        const SkinArt* known = findSkinArt(old, sheet->id);
        SkinArt& art = all.emplace_back(SkinArt{known != nullptr ? known->id : kNoId, sheet->id});
        if (file != nullptr) {
            art.layers = file->layers;
            art.paths = file->layers && file->paths == sheet->paths ? QStringList() : file->paths;
        }
    }
    return all;
}

bool linksAnyFile(const SkinPlan& plan) {
    return std::ranges::any_of(plan.files,
                               [](const SkinFile& file) { return file.sheet != kNoId; });
}

/// Files that the skin no longer has must not come back as new art of a linked folder.
void skipReplacedFiles(Project& project, const Skin& old, const Skin& skin) {
    QStringList gone;
    for (const SkinArt& art : old.art) {
        const SkinArt* now = findSkinArt(skin, art.sheet);
        gone += now == nullptr || now->paths != art.paths ? art.paths : QStringList();
    }
    skipFiles(project, gone);
}

QString freeSkinName(const Project& project, const Skin& skin, const QString& wanted) {
    FreeNames names;
    for (const auto& other : project.skins) {
        if (other->id != skin.id) {
            names.reserve(other->name);
        }
    }
    return names.take(cleanName(wanted));
}

Id putSkin(Project& project, ArtLibrary& art, const SkinPlan& plan) {
    const Skin* found = findSkin(project, plan.skin);
    const Skin old = found != nullptr ? *found : Skin{project.takeId()};
    Skin skin{old.id, freeSkinName(project, old, plan.name), cleanName(plan.slot),
              plannedArt(project, plan, old), old.colors};
    if (skin.colors.empty() ? std::ranges::none_of(skin.art, &SkinArt::hasPicture)
                            : skin.art.empty() && !old.art.empty()) {
        throw Error(CoreText::tr("Skin \"%1\" has no file for any sheet.").arg(skin.name));
    }
    for (SkinArt& each : skin.art) {
        each.id = each.id == kNoId ? project.takeId() : each.id;
        const auto file = std::ranges::find(plan.files, each.sheet, &SkinFile::sheet);
        if (file != plan.files.end()) {
            art.insert(each.id, file->art);
            if (skin.slot != kBodySlot && file->state == SkinFile::State::Fits) {
                art::addCellsOfSkin(project, each.sheet, art.value(each.sheet), file->art);
            }
        }
    }
    skipReplacedFiles(project, old, skin);
    if (const QStringList order = slotsOf(project); !order.contains(skin.slot)) {
        project.slotOrder = order + QStringList{skin.slot};
    }
    if (found == nullptr) {
        project.skins.emplace_back(std::move(skin));
        return old.id;
    }
    renameSkin(project, old.id, skin.name);
    editSkin(project, old.id) = std::move(skin);
    return old.id;
}

void placeNewSlot(Project& project, const QString& slot) {
    QStringList order = slotsOf(project);
    if (!order.contains(slot)) {
        const int depth = art::usualDepthOf(slot);
        const auto next = std::ranges::find_if(
            order, [&](const QString& other) { return art::usualDepthOf(other) > depth; });
        order.insert(next - order.begin(), slot);
        project.slotOrder = order;
    }
}

/// Makes the change on copies, which are kept only if it is within the limits.
template <class Change>
auto changeWithinLimits(Project& project, ArtLibrary& art, const Change& change) {
    Project grown = project;
    ArtLibrary pixels = art;
    auto result = change(grown, pixels);
    requireWithinLimits(grown, project);
    project = std::move(grown);
    art = std::move(pixels);
    return result;
}

} // namespace

int SkinPlan::count(SkinFile::State state) const {
    return static_cast<int>(std::ranges::count(files, state, &SkinFile::state));
}

SkinPlan planOfSkin(const Project& project, const ArtLibrary& art, const Skin& skin) {
    SkinPlan plan{skin.id, skin.name, skin.slot};
    QSet<Id> seen;
    for (const SkinArt& each : skin.art) {
        const Sheet* sheet = findSheet(project, each.sheet);
        if (!each.hasPicture()) {
            plan.leftOut.push_back(each.sheet);
        } else if (!seen.contains(each.sheet)) {
            seen.insert(each.sheet);
            const QStringList paths =
                each.paths.isEmpty() && sheet != nullptr ? sheet->paths : each.paths;
            art::settleSkinFile(
                plan.files.emplace_back(
                    SkinFile{.label = art::labelOfFiles(paths, QFileInfo(paths.value(0)).path()),
                             .paths = paths,
                             .layers = each.layers,
                             .art = art.value(each.id)}),
                sheet, art);
        }
    }
    return plan;
}

void putSkinFile(SkinPlan& plan, const SkinFile& file) {
    std::erase_if(plan.files, [&](const SkinFile& other) {
        return other.sheet == kNoId && other.paths == file.paths;
    });
    const auto old = std::ranges::find(plan.files, file.sheet, &SkinFile::sheet);
    if (file.sheet == kNoId || old == plan.files.end()) {
        plan.files.push_back(file);
    } else {
        *old = file;
    }
    std::erase(plan.leftOut, file.sheet);
}

std::vector<Id> lackingSheets(const Project& project, const SkinPlan& plan) {
    const Skin skin{.art = plannedArt(project, plan, {})};
    std::vector<Id> lacking;
    for (const Sheet* sheet :
         linksAnyFile(plan) ? sheetsMeantFor(project, skin) : std::vector<const Sheet*>()) {
        if (findSkinArt(skin, sheet->id) == nullptr) {
            lacking.push_back(sheet->id);
        }
    }
    return lacking;
}

Id addSkin(Project& project, ArtLibrary& art, const SkinPlan& plan) {
    return changeWithinLimits(project, art, [&](Project& grown, ArtLibrary& pixels) {
        return putSkin(grown, pixels, plan);
    });
}

std::vector<Id> addSkins(Project& project, ArtLibrary& art, const std::vector<SkinPlan>& plans) {
    return changeWithinLimits(project, art, [&](Project& grown, ArtLibrary& pixels) {
        std::vector<Id> skins;
        for (const SkinPlan& plan : plans) {
            if (linksAnyFile(plan)) {
                placeNewSlot(grown, cleanName(plan.slot));
                skins.push_back(putSkin(grown, pixels, plan));
            }
        }
        return skins;
    });
}

} // namespace ks
