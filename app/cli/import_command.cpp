#include "app/cli/commands.h"
#include "app/cli/slicing_options.h"
#include "project/file_lock.h"
#include "project/lookup.h"
#include "project/project_file.h"
#include "project/text.h"

#include <QFileInfo>

namespace ks {
namespace {

void reportImportedSheet(const Project& project, const Sheet& sheet) {
    constexpr int kMostListed = 12;
    QStringList clips;
    for (const auto& clip : project.clips) {
        if (clip->sourceSheet == sheet.id) {
            clips.append(clip->name);
        }
    }
    if (clips.size() > kMostListed) {
        clips = clips.first(kMostListed) << CoreText::tr("%1 more").arg(clips.size() - kMostListed);
    }
    printMessage(CoreText::tr("%1: %2; clips: %3")
                     .arg(sheet.name, describeSlicing(sheet), clips.join(", ")));
    for (const auto& other : project.sheets) {
        if (other->id < sheet.id && other->paths == sheet.paths) {
            printWarnings({CoreText::tr("%1: it was already in the project, as sheet \"%2\"")
                               .arg(sheet.paths.front(), other->name)});
            break;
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
        return {"import", "Make a project from art, or add art to one",
                "What is not given is detected. Numbered files become one clip, and tags become\n"
                "clips. A bad file in a folder is passed over with a warning. If a file that you\n"
                "name is refused, the project stays as it was.\n\n"
                "Examples:\n"
                "  kinesprite-cli import art/ -o game.kinesprite\n"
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
        const std::vector<ImportedSheet> imported = readArt(m_art, options);
        const ProjectLock lock(m_output);
        QStringList warnings;
        Project project =
            QFileInfo(m_output).size() > 0 ? loadProject(m_output, &warnings) : Project();
        const AddedArt added = addArt(project, imported);
        saveProject(project, m_output);
        printWarnings(warnings + added.warnings);
        for (const Id sheet : added.sheets) {
            reportImportedSheet(project, *findSheet(project, sheet));
        }
        return 0;
    }

private:
    QStringList m_art;
    QString m_output;
    SlicingOptions m_slicing;
    std::optional<QString> m_layers;
};

} // namespace

std::unique_ptr<CliCommand> makeImportCommand() {
    return std::make_unique<ImportCommand>();
}

} // namespace ks
