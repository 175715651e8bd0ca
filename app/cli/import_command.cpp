#include "app/cli/commands.h"
#include "app/cli/skin_options.h"
#include "app/cli/slicing_options.h"
#include "formats/import/folder_import.h"
#include "project/files/file_lock.h"
#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "project/support/text.h"

#include <QFileInfo>

namespace ks {
namespace {

void reportImportedSheets(const Project& project, const std::vector<Id>& added) {
    constexpr int kMostListed = 12;
    const QSet<Id> isAdded(added.begin(), added.end());
    QHash<Id, QStringList> clipsOfSheet;
    for (const auto& clip : project.clips) {
        clipsOfSheet[clip->sourceSheet].append(clip->name);
    }
    QHash<QStringList, QString> earlierSheets;
    for (const auto& sheet : project.sheets) {
        if (isAdded.contains(sheet->id)) {
            QStringList clips = clipsOfSheet.value(sheet->id);
            if (clips.size() > kMostListed) {
                clips = clips.first(kMostListed)
                        << CoreText::tr("%1 more").arg(clips.size() - kMostListed);
            }
            printMessage(CoreText::tr("%1: %2; clips: %3")
                             .arg(sheet->name, describeSlicing(*sheet), clips.join(", ")));
        }
        if (!earlierSheets.contains(sheet->paths)) {
            earlierSheets.insert(sheet->paths, sheet->name);
        } else if (isAdded.contains(sheet->id)) {
            printWarnings({CoreText::tr("%1: it was already in the project, as sheet \"%2\"")
                               .arg(sheet->paths.front(), earlierSheets.value(sheet->paths))});
        }
    }
}

class ImportCommand : public CliCommand {
public:
    CliUsage usage() override {
        std::vector<CliOption> options{
            {"ART", "", "Pictures, animations, Aseprite files, atlases or folders", &m_art, true},
            {"-o,--output", "PROJECT", "The project to make or add to", &m_output, true}};
        for (const CliOption& option : m_slicing.options()) {
            options.push_back(option);
        }
        options.push_back({"--layers", "NAME,...",
                           "The Aseprite layers or groups to show (default: the visible ones)",
                           &m_layers});
        options.push_back({"--folders", "",
                           "Name things by their path, and keep the folders linked", &m_folders});
        for (const CliOption& option : m_skins.options()) {
            options.push_back(option);
        }
        return {"import", "Make a project from art, or add art to one",
                "What is not given is detected. Numbered files become one clip, and tags become\n"
                "clips. A bad file in a folder is passed over with a warning. If a file that you\n"
                "name is refused, the project stays as it was.\n\n"
                "Examples:\n"
                "  kinesprite-cli import art/ --folders -o game.kinesprite\n"
                "  kinesprite-cli import art/Knight --skin knight --for Hero -o game.kinesprite\n"
                "  kinesprite-cli import hero.aseprite --layers body,gear/sword -o game.kinesprite",
                options};
    }

    int run() override {
        ImportOptions options = m_slicing.importOptions();
        if (m_layers) {
            options.layers = m_layers->split(',', Qt::SkipEmptyParts);
        }
        if (m_output.endsWith(u".kspack", Qt::CaseInsensitive)) {
            throw UsageError(
                CoreText::tr("import writes a project; export then makes a pack of it"));
        }
        if (m_skins.isWanted()) {
            if (m_folders || options.slicing || options.keepsEmpty || !options.detectKey) {
                throw UsageError(CoreText::tr("a skin is named, sliced and keyed as its sheets "
                                              "are, so it takes none of the options for that"));
            }
            m_skins.import(m_art, options.layers, m_output);
            return 0;
        }
        const FolderImport imported =
            m_folders ? readArtByFolders(m_art, options) : FolderImport{readArt(m_art, options)};
        const ProjectLock lock(m_output);
        QStringList warnings;
        Project project =
            QFileInfo(m_output).size() > 0 ? loadProject(m_output, &warnings) : Project();
        const AddedArt added = addArt(project, imported);
        saveProject(project, m_output);
        printWarnings(warnings + added.warnings);
        reportImportedSheets(project, added.sheets);
        return 0;
    }

private:
    QStringList m_art;
    QString m_output;
    SlicingOptions m_slicing;
    SkinImportOptions m_skins;
    std::optional<QString> m_layers;
    bool m_folders = false;
};

} // namespace

std::unique_ptr<CliCommand> makeImportCommand() {
    return std::make_unique<ImportCommand>();
}

} // namespace ks
