#include "formats/export/export_formats.h"

#include "formats/export/encoders.h"
#include "project/support/text.h"

#include <QFileInfo>

namespace ks {

std::span<const ExportFormat> exportFormats() {
    using enum FormatKind;
    static const std::vector<ExportFormat> formats{
        {"pack", CoreText::tr("Kinesprite pack"),
         CoreText::tr("Everything in one small file, for games that use the runtime."), "kspack",
         Atlas, exportPack, true, true},
        {"godot", CoreText::tr("Godot 4 live pack"),
         CoreText::tr("Everything, as a pack and its sounds, for a KinespriteSprite to play."),
         "kspack", Atlas, exportGodotPack, true, true},
        {"json", CoreText::tr("JSON atlas"),
         CoreText::tr("PNG pages and Aseprite-style JSON, for PixiJS, Phaser and others."), "json",
         Atlas, exportJson},
        {"sparrow", CoreText::tr("Sparrow atlas"),
         CoreText::tr("PNG pages and XML, for Starling, HaxeFlixel and others."), "xml", Atlas,
         exportSparrow},
        {"libgdx", CoreText::tr("libGDX atlas"),
         CoreText::tr("PNG pages and a TextureAtlas for libGDX 1.10 or later."), "atlas", Atlas,
         exportLibGdx},
        {"godot4", CoreText::tr("Godot 4 flipbooks"),
         CoreText::tr("Only the clips, as PNG pages and SpriteFrames for an AnimatedSprite2D."),
         "tres", Atlas, exportGodot4},
        {"godot3", CoreText::tr("Godot 3 flipbooks"),
         CoreText::tr("Only the clips, as PNG pages and SpriteFrames for an AnimatedSprite."),
         "tres", Atlas, exportGodot3},
        {"header", CoreText::tr("C header"),
         CoreText::tr("Constants for the names in the pack, so that a typo does not compile."), "h",
         Plain, exportHeader, false, true},
        {"frames", CoreText::tr("Folder of frames"),
         CoreText::tr("Each frame untrimmed, as 0.png, 1.png and so on."), "", Plain, exportFrames},
        {"gif", CoreText::tr("GIF"), CoreText::tr("An animation that plays everywhere."), "gif",
         Sharing, exportGif},
        {"apng", CoreText::tr("Animated PNG"),
         CoreText::tr("An animation with exact colours and soft edges."), "apng", Sharing,
         exportApng},
        {"webp", CoreText::tr("Animated WebP"),
         CoreText::tr("A small animation with exact colours and soft edges."), "webp", Sharing,
         exportWebp},
        {"png", CoreText::tr("PNG picture"), CoreText::tr("One moment of a clip or animation."),
         "png", Sharing, exportPicture},
        {"sequence", CoreText::tr("PNG sequence"),
         CoreText::tr("Numbered pictures of one size, for a video editor."), "png", Sharing,
         exportSequence},
        {"sheet", CoreText::tr("PNG sheet"), CoreText::tr("All the pictures in one grid."), "png",
         Sharing, exportSheet},
    };
    return formats;
}

const ExportFormat* findExportFormat(const QString& id) {
    const auto formats = exportFormats();
    const auto found = std::ranges::find(formats, id, &ExportFormat::id);
    return found == formats.end() ? nullptr : &*found;
}

bool writesPack(const ExportTarget& target) {
    const ExportFormat* format = findExportFormat(target.format);
    return format != nullptr && format->isPack;
}

const ExportFormat* formatForPath(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    const auto formats = exportFormats();
    const auto found = std::ranges::find(formats, extension, &ExportFormat::extension);
    return extension.isEmpty() || found == formats.end() ? nullptr : &*found;
}

} // namespace ks
