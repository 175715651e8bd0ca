#include "compile/skin_sheets.h"

#include "project/art/dressing.h"
#include "project/support/text.h"
#include "runtime/limits.h"

namespace ks {

void SkinFrames::addTo(runtime::Tables& tables) const {
    for (std::size_t skin = 0; skin < counts.size(); ++skin) {
        tables.skins[skin].frameCount = counts[skin];
    }
    tables.skinFrames = rows;
}

SkinSheets withSkinSheets(const Project& project, const ArtLibrary& art, Recolorer& recolorer) {
    SkinSheets all{project, art};
    for (const auto& skin : project.skins) {
        const QHash<Id, SkinPicture> pictures = skinPictures(project, art, *skin, recolorer);
        const std::size_t before = all.frames.rows.size();
        std::int32_t firstFrame = 0;
        for (const auto& sheet : project.sheets) {
            if (const auto picture = pictures.find(sheet->id); picture != pictures.end()) {
                Sheet worn{.id = all.project.takeId(), .name = skin->name};
                for (const Frame& frame : sheet->frames) {
                    all.frames.rows.push_back(
                        {firstFrame + std::int32_t(worn.frames.size()), picture->scale});
                    // It keeps the frame's id, by which its pixels are coded in playing order.
                    worn.frames.push_back(picture->cut(frame));
                    worn.frames.back().id = frame.id;
                }
                all.art.insert(worn.id, {.image = picture->picture});
                all.project.sheets.emplace_back(std::move(worn));
            }
            firstFrame += std::int32_t(sheet->frames.size());
        }
        all.frames.counts.push_back(std::uint32_t(all.frames.rows.size() - before));
        if (all.frames.rows.size() > limits::kSkinFrames) {
            throw TooManySkinFrames(
                CoreText::tr("With the skin \"%1\", the skins have more than %Ln frames together.",
                             nullptr, limits::kSkinFrames)
                    .arg(skin->name));
        }
    }
    return all;
}

} // namespace ks
