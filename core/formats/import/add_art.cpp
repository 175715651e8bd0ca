#include "formats/import/art_import.h"
#include "formats/import/linking/project_names.h"

namespace ks {

AddedArt addArt(Project& project, const std::vector<ImportedSheet>& imported) {
    Project grown = project;
    art::ProjectNames names(grown);
    AddedArt added;
    for (const ImportedSheet& one : imported) {
        Sheet sheet = one.sheet;
        sheet.id = grown.takeId();
        sheet.name = names.sheets.take(sheet.name);
        for (std::size_t i = 0; i < sheet.frames.size(); ++i) {
            Frame& frame = sheet.frames[i];
            frame.id = grown.takeId();
            frame.name = names.takeFrameName(frame.name, sheet.name, i, sheet.frames.size());
        }
        for (const Clip& offered : one.clips) {
            Clip clip = art::linkedClip(offered, sheet.id, sheet.frames);
            clip.id = grown.takeId();
            clip.name = names.playables.take(clip.name.isEmpty() ? sheet.name : clip.name);
            added.clips.push_back(clip.id);
            grown.clips.emplace_back(std::move(clip));
        }
        added.sheets.push_back(sheet.id);
        added.art.insert(sheet.id, one.art);
        added.warnings += one.warnings;
        grown.sheets.emplace_back(std::move(sheet));
    }
    if (!imported.empty()) {
        art::requireRoomFor(imported.back().sheet.paths.value(0), grown, project);
    }
    project = std::move(grown);
    return added;
}

} // namespace ks
