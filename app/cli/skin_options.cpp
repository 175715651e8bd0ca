#include "app/cli/skin_options.h"

#include "formats/import/skin_import.h"
#include "project/files/file_lock.h"
#include "project/files/files.h"
#include "project/files/project_file.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "project/support/text.h"

#include <QFileInfo>

#include <algorithm>

namespace ks {
namespace {

/// The folder or sheet that has this name, or else the only one whose name ends in it.
QString libraryFolderNamed(const Project& project, const QString& given, const QString& path) {
    const QString wanted = given.split('/', Qt::SkipEmptyParts).join('/');
    QStringList found;
    for (const auto& sheet : project.sheets) {
        for (QString name = sheet->name; !name.isEmpty(); name = folderOf(name)) {
            if (name == wanted) {
                return name;
            }
            if (('/' + name).endsWith('/' + wanted, Qt::CaseInsensitive) && !found.contains(name)) {
                found.append(name);
            }
        }
    }
    if (found.size() != 1) {
        throw Error(path,
                    found.isEmpty()
                        ? CoreText::tr("no folder or sheet is named \"%1\"").arg(given)
                        : CoreText::tr("\"%1\" could mean any of %2").arg(given, found.join(", ")));
    }
    return found.front();
}

QStringList problemsOf(const std::vector<SkinPlan>& plans,
                       const std::function<bool(const SkinFile&)>& isWanted) {
    QStringList problems;
    for (const SkinPlan& plan : plans) {
        for (const SkinFile& file : plan.files) {
            if (!file.problem.isEmpty() && isWanted(file)) {
                problems.append(file.problem);
            }
        }
    }
    return problems;
}

QStringList problemsOf(const std::vector<SkinPlan>& plans) {
    return problemsOf(plans, [](const SkinFile&) { return true; });
}

/// Refuses files with several sheets, a bad file that was named, and art of which nothing fits.
void requireUsable(const std::vector<SkinPlan>& plans, const Project& project,
                   const QStringList& art) {
    QString example;
    QStringList refusals = problemsOf(plans, [&](const SkinFile& file) {
        if (file.state == SkinFile::State::Ambiguous && example.isEmpty()) {
            const QString sheet = nameOf(project, file.candidates.front());
            example = folderOf(sheet).isEmpty() ? sheet : folderOf(sheet);
        }
        return file.state == SkinFile::State::Ambiguous;
    });
    if (!refusals.isEmpty()) {
        refusals << CoreText::tr("Say which sheets are meant with --for, such as --for \"%1\".")
                        .arg(example);
    }
    refusals += problemsOf(plans, [&](const SkinFile& file) {
        return file.state == SkinFile::State::Unreadable &&
               std::ranges::any_of(art, [&](const QString& given) {
                   return absolutePath(given) == file.paths.front();
               });
    });
    if (refusals.isEmpty() && std::ranges::none_of(plans, [](const SkinPlan& plan) {
            return plan.count(SkinFile::State::Fits) > 0;
        })) {
        refusals = problemsOf(plans)
                   << art.join(", ") + ": " +
                          CoreText::tr(
                              "none of this art fits a sheet of the project, so no skin was made");
    }
    if (!refusals.isEmpty()) {
        throw Error(refusals.join('\n'));
    }
}

/// Importing to a skin again adds to it.
SkinPlan addedToSkin(const SkinPlan& plan, const Project& project, const ArtLibrary& art) {
    const Skin* skin = findSkin(project, plan.name.trimmed());
    if (skin == nullptr) {
        return plan;
    }
    SkinPlan whole = planOfSkin(project, art, *skin);
    for (const SkinFile& file : plan.files) {
        putSkinFile(whole, file);
    }
    whole.warnings = plan.warnings;
    return whole;
}

void reportSkin(const Project& project, const SkinPlan& plan) {
    printWarnings(plan.warnings + problemsOf({plan}));
    QStringList lacking;
    for (const Id sheet : lackingSheets(project, plan)) {
        lacking.append('"' + nameOf(project, sheet) + '"');
    }
    if (!lacking.isEmpty()) {
        printWarnings(
            {CoreText::tr("skin \"%1\" has no art for %2").arg(plan.name, lacking.join(", "))});
    }
    if (const int fitting = plan.count(SkinFile::State::Fits);
        fitting + plan.count(SkinFile::State::Misfit) > 0) {
        printMessage(CoreText::tr("%1: a skin in slot \"%2\"; sheets that it covers: %3")
                         .arg(plan.name, plan.slot, QString::number(fitting)));
    }
}

} // namespace

std::vector<CliOption> SkinImportOptions::options() {
    return {
        {"--skin", "NAME", "Add the art as a skin of the sheets with the same names", &m_skin},
        {"--slot", "SLOT", "The slot that the skin is worn in (default: body)", &m_slot},
        {"--skins", "", "Add each folder of a tree such as shirt/Red as a skin", &m_all},
        {"--for", "FOLDER", "Match skins only to the sheets in this folder of the project", &m_for},
    };
}

void SkinImportOptions::import(const QStringList& art, const std::optional<QStringList>& layers,
                               const QString& path) const {
    if (m_skin.has_value() == m_all) {
        throw UsageError(m_all ? CoreText::tr("give only one of --skin and --skins")
                               : CoreText::tr("--slot and --for need --skin or --skins"));
    }
    if ((m_skin && m_skin->trimmed().isEmpty()) || (m_slot && m_slot->trimmed().isEmpty())) {
        throw UsageError(CoreText::tr("--skin and --slot need a name"));
    }
    if (QFileInfo(path).size() == 0) {
        throw Error(
            path,
            CoreText::tr("there is no such project; import the art that the skin is for first"));
    }
    const ProjectLock lock(path);
    QStringList warnings;
    Project project = loadProject(path, &warnings);
    // What changed art does to the project is not saved.
    Project followed = project;
    ArtLibrary pixels = loadProjectArt(followed);
    const SkinOptions options{m_for ? libraryFolderNamed(project, *m_for, path) : QString(),
                              layers};
    std::vector<SkinPlan> plans = m_all ? planSkins(project, pixels, art, options)
                                        : std::vector{planSkin(project, pixels, art, options)};
    requireUsable(plans, project, art);
    for (SkinPlan& plan : plans) {
        if (m_skin) {
            plan.name = *m_skin;
            plan = addedToSkin(plan, project, pixels);
        }
        plan.slot = m_slot.value_or(plan.slot);
    }
    if (m_all) {
        addSkins(project, pixels, plans);
    } else {
        addSkin(project, pixels, plans.front());
    }
    saveProject(project, path);
    printWarnings(warnings);
    for (const SkinPlan& plan : plans) {
        reportSkin(project, plan);
    }
}

} // namespace ks
