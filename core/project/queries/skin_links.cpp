#include "project/queries/skin_links.h"

#include "project/queries/folders.h"

#include <QHash>

namespace ks {

std::vector<SkinLink> skinLinksOf(const Project& project) {
    if (project.skins.empty()) {
        return {};
    }
    QHash<Id, const Sheet*> sheets;
    for (const auto& sheet : project.sheets) {
        sheets.insert(sheet->id, sheet.get());
    }
    const Sheet none;
    std::vector<SkinLink> all;
    for (const auto& skin : project.skins) {
        for (const SkinArt& art : skin->art) {
            if (art.hasPicture()) {
                const Sheet& own = *sheets.value(art.sheet, &none);
                all.push_back({Sheet{.id = art.id,
                                     .name = nameInFolder(skin->name, leafOf(own.name)),
                                     .paths = art.paths.isEmpty() ? own.paths : art.paths,
                                     .key = own.key,
                                     .layers = art.layers,
                                     .wholeSequence = own.wholeSequence && art.paths.size() > 1},
                               art.sheet});
            }
        }
    }
    return all;
}

std::vector<Shared<Sheet>> linkedSheetsOf(const Project& project) {
    std::vector<Shared<Sheet>> all = project.sheets;
    for (const SkinLink& skin : skinLinksOf(project)) {
        all.push_back(skin.files);
    }
    return all;
}

} // namespace ks
