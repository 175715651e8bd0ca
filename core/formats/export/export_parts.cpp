#include "formats/export/export_parts.h"

#include "formats/export/export_job.h"
#include "project/edits/folder_edits.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/queries/part.h"
#include "project/support/error.h"
#include "project/support/free_names.h"
#include "project/support/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace ks {
namespace {

std::vector<Id> chosenItems(const Project& project, const ExportTarget& target) {
    const QSet<Id> listed(target.items.begin(), target.items.end());
    if (std::ssize(namesOfItems(project, target.items)) < listed.size()) {
        throw Error(target.path,
                    CoreText::tr("it lists a clip or animation that is no longer in the project"));
    }
    std::vector<Id> items = target.items;
    for (const QString& folder : target.isPart() ? target.folders : QStringList{""}) {
        const std::vector<Id> inside = itemsInFolder(project, folder);
        if (inside.empty() && !folder.isEmpty()) {
            throw Error(target.path,
                        CoreText::tr("there is nothing in the folder \"%1\"").arg(folder));
        }
        items.insert(items.end(), inside.begin(), inside.end());
    }
    return items;
}

std::vector<std::pair<Id, QString>> playablesAmong(const Project& project,
                                                   const std::vector<Id>& items) {
    return namesOfItems({.clips = project.clips,
                         .animations = project.animations,
                         .characters = project.characters},
                        items);
}

/// The same, but a character that is named like a folder, as "hero" beside "hero/run", is in it.
std::vector<std::pair<Id, QString>> placedPlayables(const Project& project,
                                                    const std::vector<Id>& items) {
    QSet<QString> folders;
    for (const Playable& playable : playablesOf(project, Playables::Linkable)) {
        folders.insert(folderOf(playable.name));
    }
    QSet<Id> moved;
    for (const auto& character : project.characters) {
        if (folders.contains(character->name)) {
            moved.insert(character->id);
        }
    }
    std::vector<std::pair<Id, QString>> placed = playablesAmong(project, items);
    for (auto& [id, name] : placed) {
        name = moved.contains(id) ? nameInFolder(name, leafOf(name)) : name;
    }
    return placed;
}

QString folderSharedBy(const std::vector<std::pair<Id, QString>>& named) {
    QStringList names;
    for (const auto& [id, name] : named) {
        names.append(name);
    }
    return commonFolder(names);
}

/// What lies outside the folder keeps its name, unless a short one has taken that.
std::vector<std::pair<Id, QString>> withShortNames(std::vector<std::pair<Id, QString>> names,
                                                   const QString& folder) {
    std::ranges::stable_partition(
        names, [&](const auto& named) { return isInFolder(named.second, folder); });
    FreeNames shortNames;
    for (auto& [id, name] : names) {
        name = shortNames.take(isInFolder(name, folder) ? nameBelow(folder, name) : name);
    }
    return names;
}

void leaveOutFolder(Project& part, const QString& folder) {
    renameItems(part, withShortNames(playablesAmong(part, itemsInFolder(part, {})), folder));
    std::vector<std::pair<Id, QString>> skins;
    for (const auto& skin : part.skins) {
        skins.emplace_back(skin->id, skin->name);
    }
    const auto renamed = withShortNames(std::move(skins), folder);
    const std::map<Id, QString> names(renamed.begin(), renamed.end());
    for (auto& skin : part.skins) {
        skin.edit().name = names.at(skin->id);
    }
}

/// Hands out paths that differ also where letter case does not count.
class FolderPaths {
public:
    explicit FolderPaths(const QString& path)
        : m_stem(withEnding(path, {})), m_extension(path.mid(m_stem.size())) {}

    QString take(const QString& folder) {
        QString stem = m_stem;
        for (const QString& part : folder.split('/', Qt::SkipEmptyParts)) {
            stem += '/' + safeFileName(part);
        }
        const QString free = m_folded.take(stem.toCaseFolded());
        return stem + free.mid(stem.toCaseFolded().size()) + m_extension;
    }

private:
    QString m_stem;
    QString m_extension;
    FreeNames m_folded;
};

} // namespace

Project exportedPart(const Project& project, const ExportTarget& target) {
    if (target.render || (!target.isPart() && !target.shortNames)) {
        return project;
    }
    const std::vector<Id> items = chosenItems(project, target);
    Project part = partOf(project, items);
    if (target.shortNames) {
        leaveOutFolder(part, folderSharedBy(placedPlayables(project, items)));
    }
    return part;
}

std::vector<ExportTarget> splitByFolder(const Project& project,
                                        const std::vector<ExportTarget>& targets) {
    std::vector<ExportTarget> split;
    for (const ExportTarget& target : targets) {
        if (!target.eachFolder || target.render) {
            split.push_back(target);
            continue;
        }
        const auto playables = placedPlayables(project, chosenItems(project, target));
        if (playables.empty()) {
            throw Error(target.path, CoreText::tr("there is no clip or animation to write"));
        }
        std::map<QString, std::vector<Id>> byFolder;
        for (const auto& [id, name] : playables) {
            byFolder[folderOf(name)].push_back(id);
        }
        // A folder alone still gets the file that it will have among others.
        const QString shared = folderSharedBy(playables);
        const QString top = byFolder.contains(shared) ? folderOf(shared) : shared;
        FolderPaths paths(target.path);
        ExportTarget each = target;
        each.folders.clear();
        each.eachFolder = false;
        for (auto& [folder, items] : byFolder) {
            each.path = paths.take(nameBelow(top, folder));
            each.items = std::move(items);
            split.push_back(each);
        }
    }
    return split;
}

QString safeFileName(QString name) {
    constexpr int kLongest = 60;
    static const QRegularExpression unsafe(R"([\x00-\x1f<>:"/\\|?*.])");
    name = name.replace(unsafe, "_").left(kLongest).trimmed();
    if (name.isEmpty()) {
        return "sprites";
    }
    return isReservedByWindows(name) ? name + '_' : name;
}

} // namespace ks
