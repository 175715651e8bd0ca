#include "editing/presets/preset_shelf.h"

#include "editing/presets/waiting_room.h"
#include "formats/import/art_import.h"
#include "project/edits/library_edits.h"
#include "project/edits/node_edits.h"
#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "project/queries/part.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "project/time/timeline.h"

#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace ks {
namespace {

constexpr auto kPresetFile = "preset.kinesprite";

QDir ownPresetsFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets"};
}

/// Its animation is the project's first.
PresetVariant readPresetProject(const QString& file) {
    PresetVariant variant{.project = loadProject(file)};
    if (variant.project.animations.empty()) {
        throw Error(file, CoreText::tr("a preset needs an animation, and this has none"));
    }
    variant.animation = variant.project.animations.front()->id;
    variant.art = loadProjectArt(variant.project);
    for (const SheetArt& art : std::as_const(variant.art)) {
        if (!art.error.isEmpty()) {
            throw Error(art.error);
        }
    }
    linkToWaitingRoom(variant.project, variant.art);
    return variant;
}

void addVariants(std::vector<Preset>& presets, const PresetVariant& read) {
    for (const auto& animation : read.project.animations) {
        auto preset = std::ranges::find(presets, animation->name, &Preset::name);
        if (preset == presets.end()) {
            preset = presets.insert(preset, {.name = animation->name});
        }
        preset->variants.push_back({read.project, read.art, animation->id});
    }
}

/// The nodes together, as far apart in time as they are in the animation.
Node gatherFromFirstStart(Project& project, Id animation, const std::vector<Id>& nodes) {
    const Timeline timeline(partOf(project, {animation}));
    const std::vector<NodeRun>& runs = timeline.runs(animation);
    std::vector<std::pair<Ticks, Node>> starts;
    for (Node node : copyNodes(project, animation, nodes)) {
        while (std::holds_alternative<DelayedNode>(node.data) && !node.children.empty()) {
            node = Node(node.children.front());
        }
        const Ticks start = std::ranges::find(runs, node.id, [](const NodeRun& run) {
                                return run.node->id;
                            })->start;
        starts.emplace_back(start == kEndless ? 0 : start, std::move(node));
    }
    if (starts.empty()) {
        throw Error(CoreText::tr("Select the nodes to save first."));
    }
    const Ticks first = std::ranges::min(starts, {}, &std::pair<Ticks, Node>::first).first;
    Node root{.id = project.takeId()};
    for (const auto& [start, node] : starts) {
        root.children.push_back(
            start == first ? node : Node{project.takeId(), DelayedNode{start - first}, {node}});
    }
    return root;
}

} // namespace

PresetShelf loadPresets(const QString& builtInFolder) {
    PresetShelf shelf;
    const auto attempt = [&](const auto& load) {
        try {
            load();
        } catch (const Error& error) {
            shelf.warnings << error.message();
        }
    };
    for (const QFileInfo& file : QDir(builtInFolder).entryInfoList({"*.kinesprite"})) {
        attempt([&] { addVariants(shelf.presets, readPresetProject(file.filePath())); });
    }
    for (const QFileInfo& folder :
         ownPresetsFolder().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const QString file = QDir(folder.filePath()).filePath(kPresetFile);
            QFileInfo::exists(file)) {
            attempt([&] {
                const PresetVariant variant = readPresetProject(file);
                shelf.presets.push_back({folder.fileName(), folder.filePath(), {variant}});
            });
        }
    }
    return shelf;
}

void savePreset(const QString& name, const Project& project, const ArtLibrary& art, Id animation,
                const std::vector<Id>& nodes) {
    const QString title = cleanName(name);
    if (title.contains(QRegularExpression(R"([/\\:*?"<>|\x00-\x1f]|^\.|\.$)"))) {
        throw Error(
            CoreText::tr("A preset's name is also that of its folder, so it cannot start or "
                         "end with a dot, or hold any of / \\ : * ? \" < > |"));
    }
    const QString file = ownPresetsFolder().filePath(title + '/' + kPresetFile);
    if (QFileInfo::exists(file)) {
        throw Error(CoreText::tr("You already have a preset named \"%1\".").arg(title));
    }
    Project preset = project;
    // An effect takes only the sheets' own art with it.
    preset.skins.clear();
    const Node root = gatherFromFirstStart(preset, animation, nodes);
    const Id id = preset.takeId();
    preset.animations.emplace(preset.animations.begin(),
                              Animation{id, uniqueName(preset, title), root});
    preset = partOf(preset, {id}, SheetsTaken::Whole);
    linkToWaitingRoom(preset, art);
    for (const FolderMove& move : fetchFromWaitingRoom(preset, file)) {
        move.applyTo(preset);
    }
    saveProject(preset, file);
}

void deletePreset(const Preset& preset) {
    if (preset.folder.isEmpty() || !QDir(preset.folder).removeRecursively()) {
        throw Error(preset.name, CoreText::tr("this preset cannot be deleted"));
    }
}

} // namespace ks
