#include "app/cli/commands.h"
#include "app/cli/export_support.h"
#include "editing/settled_watcher.h"
#include "formats/export/export_parts.h"
#include "formats/export/godot/godot_addon.h"
#include "formats/export/godot/godot_project.h"
#include "formats/import/art_import.h"
#include "project/edits/folder_edits.h"
#include "project/queries/lookup.h"
#include "project/queries/skin_links.h"
#include "project/support/name_lists.h"
#include "project/support/text.h"
#include "runtime/limits.h"
#include "runtime/pixels/page_format.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace ks {
namespace {

QString escapedForMake(const QString& path) {
    QString escaped = QDir::fromNativeSeparators(path);
    return escaped.replace('$', "$$").replace('#', "\\#").replace(' ', "\\ ");
}

/// Each source also gets an empty rule, so that Make survives its removal.
QByteArray dependencyRules(const std::vector<ExportTarget>& targets, const QStringList& sources) {
    QStringList outputs;
    for (const ExportTarget& target : targets) {
        outputs.append(escapedForMake(target.path));
    }
    QString rule = outputs.join(' ') + ':';
    QString emptyRules;
    for (const QString& source : sources) {
        rule += " \\\n  " + escapedForMake(source);
        emptyRules += escapedForMake(source) + ":\n";
    }
    return (rule + "\n\n" + emptyRules).toUtf8();
}

/// Writing in a folder of the art makes that folder newer than the output, and Make would then
/// export for ever.
void makeNewerThanFolders(const std::vector<ExportTarget>& targets) {
    for (const ExportTarget& target : targets) {
        if (QFile file(target.path); file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)) {
            const QDateTime folder = QFileInfo(QFileInfo(file).path()).lastModified();
            file.setFileTime(std::max(QDateTime::currentDateTimeUtc(), folder.addMSecs(1)),
                             QFile::FileModificationTime);
        }
    }
}

/// One for each Godot project that the targets write in.
std::vector<GodotAddon> addonsFor(const std::vector<ExportTarget>& targets) {
    QStringList projects;
    for (const ExportTarget& target : targets) {
        if (isForGodot(target)) {
            projects.append(godotProjectOf(target));
        }
    }
    projects.removeDuplicates();
    return {projects.begin(), projects.end()};
}

class ExportCommand : public CliCommand {
public:
    CliUsage usage() override {
        return {
            "export",
            "Write a pack, or an atlas in another engine's format",
            describeFormats(false) + "\n\n" +
                CoreText::tr("Without -o, writes every target that is saved in the project. Atlas "
                             "options override the project's settings.\n\nExamples:") +
                "\n  kinesprite-cli export hero.kinesprite -o hero.kspack --watch"
                "\n  kinesprite-cli export hero.kinesprite -o my-game --format godot "
                "--install-addon"
                "\n  kinesprite-cli export hero.kinesprite -o web/hero.json --bake"
                "\n  kinesprite-cli export game.kinesprite -o cast.tres --only heroes "
                "--each-folder --short-names",
            {{"FILE", "", "A project or a pack", &m_file, true},
             {"-o,--output", "OUT", "The file to write; for frames or godot, the folder",
              &m_output},
             {"--format", "F", "Default: by OUT's extension, or else a pack", &m_format},
             {"--bake", "", "Turn each animation, with motion and children, into a clip", &m_bake},
             {"--bake-only", "NAME",
              "Bake only this animation, or those of this folder; may be repeated", &m_bakeOnly},
             {"--only", "NAME",
              "Write only this folder, clip, animation or character and what it uses; may be "
              "repeated",
              &m_only},
             {"--each-folder", "", "Write a file for each folder, in a folder named like OUT",
              &m_eachFolder},
             {"--short-names", "", "Leave the folder that they share out of the names",
              &m_shortNames},
             {"--wear", "SKIN",
              "Flatten this skin into the frames, but for a pack, which holds every skin; may be "
              "repeated",
              &m_wear},
             {"--max-size", "N", "The largest width and height of a page", &m_maxSize},
             {"--padding", "N", "Empty pixels between frames", &m_padding},
             {"--border", "N", "Empty pixels along a page's edges", &m_border},
             {"--extrude", "N", "How far to repeat each frame's edge pixels", &m_extrude},
             {"--power-of-two", "", "Make each page's sides powers of two", &m_powerOfTwo},
             {"--no-trim", "", "Keep each frame's transparent edges", &m_noTrim},
             {"--drop-unused", "", "Leave out frames that no clip shows", &m_dropUnused},
             {"--smallest", "", "Make a pack smaller, but slower to load", &m_smallest},
             {"--install-addon", "",
              "For the format godot: install the add-on in the Godot project, or update it",
              &m_installAddon},
             {"--watch", "", "Export again whenever the project or its art changes", &m_watch},
             {"--depfile", "FILE", "List the files that were read, for Make or Ninja",
              &m_depfile}}};
    }

    int run() override {
        checkUsage();
        if (!m_watch) {
            exportOnce();
            return 0;
        }
        m_watcher = std::make_unique<SettledWatcher>();
        m_watcher->watch({absolutePath(m_file)});
        const auto exportAndCarryOn = [this] {
            try {
                exportOnce();
            } catch (const Error& error) {
                printMessage(error.message());
            }
            printMessage(CoreText::tr("Watching for changes. Press Ctrl+C to stop."));
        };
        QObject::connect(m_watcher.get(), &SettledWatcher::changed,
                         [this, exportAndCarryOn](const QStringList& paths) {
                             if (concernsSources(paths)) {
                                 exportAndCarryOn();
                             }
                         });
        exportAndCarryOn();
        return QCoreApplication::exec();
    }

private:
    void checkUsage() {
        const auto within = [](const std::optional<int>& value, int least, int most,
                               const char* option) {
            if (value && (*value < least || *value > most)) {
                throw UsageError(
                    CoreText::tr("%1 must be from %2 to %3.").arg(option).arg(least).arg(most));
            }
        };
        within(m_maxSize, 1, limits::kPictureSide, "--max-size");
        within(m_padding, 0, limits::kPictureSide, "--padding");
        within(m_border, 0, limits::kPictureSide, "--border");
        within(m_extrude, 0, runtime::kMaxExtrusion, "--extrude");
        if (m_output) {
            const ExportFormat* format = chooseFormat(m_format, *m_output, false);
            m_target = {.format = format ? format->id : "pack",
                        .path = *m_output,
                        .bake = m_bake || !m_bakeOnly.isEmpty(),
                        .eachFolder = m_eachFolder,
                        .shortNames = m_shortNames,
                        .wear = m_wear};
            if (isForGodot(*m_target) &&
                (QFileInfo(*m_output).isDir() || m_output->endsWith('/'))) {
                m_target->path = QDir(*m_output).filePath(
                    safeFileName(QFileInfo(m_file).completeBaseName()) + ".kspack");
            }
        } else if (m_format || m_bake) {
            throw UsageError(CoreText::tr("--format and --bake need -o."));
        } else if (!m_only.isEmpty() || !m_bakeOnly.isEmpty() || m_eachFolder || m_shortNames) {
            throw UsageError(
                CoreText::tr("--only, --bake-only, --each-folder and --short-names need -o."));
        } else if (!m_wear.isEmpty()) {
            throw UsageError(CoreText::tr("--wear needs -o. A saved target has its own outfit."));
        }
    }

    /// A name may be that of a folder and of a clip or animation too.
    static std::pair<QString, Id> folderAndItem(const OpenedFile& file, const QString& name) {
        const QString folder = name.endsWith('/') ? name.chopped(1) : name;
        if (folder.isEmpty() || itemsInFolder(file.project, folder).empty()) {
            return {{}, requirePlayable(file, name)};
        }
        return {folder, findPlayable(file.project, name)};
    }

    ExportTarget givenTarget(ExportTarget target, const OpenedFile& file) const {
        requireSkins(namesOf(file.project.skins), m_wear, file.path);
        for (const QString& name : m_only) {
            const auto [folder, item] = folderAndItem(file, name);
            target.folders.append(folder);
            target.items.push_back(item);
        }
        target.folders.removeAll(QString());
        std::erase(target.items, kNoId);
        for (const QString& name : m_bakeOnly) {
            const auto [folder, item] = folderAndItem(file, name);
            std::vector<Id> items =
                folder.isEmpty() ? std::vector<Id>() : itemsInFolder(file.project, folder);
            items.push_back(item);
            std::erase_if(items, [&](Id id) { return !findAnimation(file.project, id); });
            if (items.empty()) {
                throw Error(
                    file.path,
                    CoreText::tr(
                        "\"%1\" is no animation and holds none, so there is nothing to bake")
                        .arg(name));
            }
            target.baked.insert(target.baked.end(), items.begin(), items.end());
        }
        return target;
    }

    void overrideAtlas(AtlasSettings& atlas) const {
        atlas.maxPageSize = m_maxSize.value_or(atlas.maxPageSize);
        atlas.padding = m_padding.value_or(atlas.padding);
        atlas.border = m_border.value_or(atlas.border);
        atlas.extrude = m_extrude.value_or(atlas.extrude);
        atlas.powerOfTwo = atlas.powerOfTwo || m_powerOfTwo;
        atlas.trim = atlas.trim && !m_noTrim;
        atlas.dropUnused = atlas.dropUnused || m_dropUnused;
        atlas.smallestPack = atlas.smallestPack || m_smallest;
    }

    /// A folder also changes when something else is written in it, such as the export.
    bool concernsSources(const QStringList& changed) const {
        return std::ranges::any_of(
                   changed, [&](const QString& path) { return !m_folders.contains(path); }) ||
               std::ranges::any_of(m_sheets, [folders = art::ArtFolders()](const auto& sheet) {
                   return hasNewFiles(*sheet, folders);
               });
    }

    std::vector<OutputFile> addonFiles(const std::vector<GodotAddon>& addons) const {
        std::vector<OutputFile> files;
        if (!m_installAddon) {
            return files;
        }
        if (addons.empty()) {
            throw UsageError(CoreText::tr(
                "--install-addon needs --format godot, or a saved target of that format."));
        }
        for (const GodotAddon& addon : addons) {
            std::ranges::move(addon.filesToInstall(), std::back_inserter(files));
        }
        return files;
    }

    void reportAddon(const GodotAddon& addon) const {
        if (addon.state() != GodotAddon::State::Present) {
            printMessage(m_installAddon ? CoreText::tr("Installed the add-on %1 in %2")
                                              .arg(addon.ourVersion().toString(),
                                                   QDir::toNativeSeparators(addon.folder()))
                                        : addon.whyItIsWanting());
        }
    }

    void exportOnce() {
        const OpenedFile file = openInput(m_file);
        ExportSource source{file.project, file.art, file.path};
        const SourceFiles sources(source);
        const QStringList read = sources.paths() + sources.folders();
        if (m_watcher) {
            m_sheets = linkedSheetsOf(file.project);
            m_folders = sources.folders();
            m_watcher->watch(read, QDateTime::fromMSecsSinceEpoch(file.readAt));
        }
        overrideAtlas(source.project.atlas);
        const std::vector<ExportTarget> targets =
            splitByFolder(source.project, m_target ? std::vector{givenTarget(*m_target, file)}
                                                   : source.project.exportTargets);
        // A part needs only its own art, which the export checks.
        if (!std::ranges::all_of(targets, &ExportTarget::isPart)) {
            requireArt(file);
        }
        if (targets.empty()) {
            throw UsageError(m_file, CoreText::tr("has no saved export targets. Give -o, or add "
                                                  "one in the editor's Export dialog."));
        }
        std::vector<OutputFile> extraFiles;
        if (m_depfile) {
            extraFiles.push_back({*m_depfile, dependencyRules(targets, read)});
        }
        const std::vector<GodotAddon> addons = addonsFor(targets);
        writeAndReport(source, targets, std::move(extraFiles), addonFiles(addons));
        for (const GodotAddon& addon : addons) {
            reportAddon(addon);
        }
        if (m_depfile && !sources.folders().isEmpty()) {
            makeNewerThanFolders(targets);
        }
    }

    QString m_file;
    std::optional<QString> m_output;
    std::optional<QString> m_format;
    std::optional<QString> m_depfile;
    std::optional<int> m_maxSize;
    std::optional<int> m_padding;
    std::optional<int> m_border;
    std::optional<int> m_extrude;
    bool m_bake = false;
    QStringList m_only;
    QStringList m_bakeOnly;
    QStringList m_wear;
    bool m_eachFolder = false;
    bool m_shortNames = false;
    bool m_powerOfTwo = false;
    bool m_noTrim = false;
    bool m_dropUnused = false;
    bool m_smallest = false;
    bool m_installAddon = false;
    bool m_watch = false;
    std::optional<ExportTarget> m_target;
    std::unique_ptr<SettledWatcher> m_watcher;
    /// As they were last read.
    std::vector<Shared<Sheet>> m_sheets;
    QStringList m_folders;
};

} // namespace

std::unique_ptr<CliCommand> makeExportCommand() {
    return std::make_unique<ExportCommand>();
}

} // namespace ks
