#include "compile/pack_export.h"

#include "compile/pack_writer.h"
#include "compile/pixels/page_encoder.h"
#include "project/art/recolorer.h"

namespace ks {

CompiledPack compilePack(const Project& project, const ArtLibrary& art, ProgressShare progress) {
    const Project exported = withExportedFrames(project);
    Recolorer recolorer;
    const SkinSheets all = withSkinSheets(exported, art, recolorer);
    Atlas atlas = buildAtlas(all.project, all.art, progress.part(0, 0.3));
    const std::vector<QByteArray> pixels = encodePages(all.project, atlas, progress.part(0.3, 1));
    PackLayout layout{.regions = atlas.regions, .skinFrames = all.frames};
    for (std::size_t page = 0; page < pixels.size(); ++page) {
        layout.pages.push_back({atlas.pages[page].size(), pixels[page]});
    }
    return {writePack(exported, layout), std::move(atlas)};
}

} // namespace ks
