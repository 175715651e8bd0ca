#include "resources/sample_maker/sample_maker.h"

#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/projects/projects.h"

#include <QDir>

#include <tuple>

namespace ks::samples {

void writeSamples(const QString& folder) {
    const auto write = [&](const QString& name, void (*build)(SampleBuilder&),
                           const QImage& cover) {
        SampleBuilder builder(QDir(folder).absoluteFilePath(name));
        build(builder);
        builder.write(name);
        writeFile(QDir(folder).filePath("covers/" + name + ".png"), toPng(cover));
    };
    write("quickfire", buildQuickfire, quickfireCover());
    write("title-screen", buildTitleScreen, titleScreenCover());
    write("turrets", buildTurrets, turretsCover());
    write("soldier", buildSoldier, soldierCover());
    write("adventurer", buildAdventurer, adventurerCover());

    // Art of three sizes keeps the presets' pixels about as large as the sprite's.
    for (const auto& [name, size, suffix] :
         {std::tuple{"small", 20, "-small"}, {"medium", 48, ""}, {"large", 112, "-large"}}) {
        SampleBuilder builder(QDir(folder).absoluteFilePath("presets"));
        buildPresets(builder, size, suffix);
        builder.write(name);
    }
}

} // namespace ks::samples
