#include "project/edits/folder_edits.h"

#include "project/edits/frame_support.h"
#include "project/edits/library_edits.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace ks {
namespace {

/// `ProjectType` is Project or const Project.
template <class ProjectType, class Visit>
void forEachLibraryItem(ProjectType& project, const Visit& visit) {
    std::ranges::for_each(project.sheets, visit);
    std::ranges::for_each(project.clips, visit);
    std::ranges::for_each(project.animations, visit);
    std::ranges::for_each(project.characters, visit);
}

bool isOrIsInFolder(const QString& name, const QString& folder) {
    return name == folder || isInFolder(name, folder);
}

void requireOwnNames(const Project& project, const QHash<Id, QString>& renamed) {
    QHash<QString, Id> taken;
    for (const Playable& item : playablesOf(project)) {
        const Id other = std::exchange(taken[item.name], item.id);
        if (other != kNoId && (renamed.contains(other) || renamed.contains(item.id))) {
            throw Error(
                (item.character
                     ? CoreText::tr(
                           "A character and something else that plays would be named \"%1\".")
                     : CoreText::tr("Two clips or animations would be named \"%1\"."))
                    .arg(item.name));
        }
    }
}

void renameFramesInFolder(Project& project, const QString& from, const QString& to) {
    std::vector<Id> frames;
    for (const auto& sheet : project.sheets) {
        for (const Frame& frame : sheet->frames) {
            if (isInFolder(frame.name, from)) {
                frames.push_back(frame.id);
            }
        }
    }
    FreeNames namer = freeFrameNames(project, frames);
    editFrames(project, frames, [&](Frame& frame) {
        frame.name = namer.take(nameInFolder(to, nameBelow(from, frame.name)));
    });
}

} // namespace

std::vector<Id> itemsInFolder(const Project& project, const QString& folder) {
    std::vector<Id> items;
    forEachLibraryItem(project, [&](const auto& item) {
        if (isInFolder(item->name, folder)) {
            items.push_back(item->id);
        }
    });
    return items;
}

std::vector<std::pair<Id, QString>> namesOfItems(const Project& project,
                                                 const std::vector<Id>& items) {
    const QSet<Id> wanted(items.begin(), items.end());
    std::vector<std::pair<Id, QString>> names;
    forEachLibraryItem(project, [&](const auto& item) {
        if (wanted.contains(item->id)) {
            names.emplace_back(item->id, item->name);
        }
    });
    return names;
}

void renameInFolder(Project& project, Id item, const QString& leaf) {
    renameItem(project, item, nameInFolder(folderOf(nameOf(project, item)), cleanName(leaf)));
}

void renameItems(Project& project, const std::vector<std::pair<Id, QString>>& names) {
    QHash<Id, QString> renamed;
    for (const auto& [id, name] : names) {
        renamed.insert(id, cleanName(name));
    }
    forEachLibraryItem(project, [&](auto& item) {
        if (const QString name = renamed.value(item->id, item->name); name != item->name) {
            item.edit().name = name;
        }
    });
    requireOwnNames(project, renamed);
}

QString BulkRename::appliedTo(const QString& name, int place) const {
    static const QRegularExpression kSigns(R"(\*|#+|[^*#]+)");
    const auto replaced = [&](const QString& old) {
        QString text;
        for (const QRegularExpressionMatch& match : kSigns.globalMatch(replacement)) {
            const QString part = match.captured();
            if (part.startsWith('#')) {
                text += QString::number(place + 1).rightJustified(part.size(), '0');
            } else {
                text += part == '*' ? old : part;
            }
        }
        return text;
    };
    QString leaf = leafOf(name);
    leaf =
        find.isEmpty() ? replaced(leaf) : leaf.replace(find, replaced(find), Qt::CaseInsensitive);
    return leaf.trimmed().isEmpty() ? QString() : nameInFolder(folderOf(name), leaf.trimmed());
}

void moveToFolder(Project& project, const std::vector<Id>& items, const QString& folder) {
    std::vector<std::pair<Id, QString>> names = namesOfItems(project, items);
    for (auto& [id, name] : names) {
        name = nameInFolder(folder, leafOf(name));
    }
    renameItems(project, names);
}

QString renameFolder(Project& project, const QString& from, const QString& to) {
    QString folder = cleanName(to.split('/', Qt::SkipEmptyParts).join('/'));
    const auto moved = [&](const QString& name) {
        if (!isInFolder(name, from)) {
            return name == from ? folder : name;
        }
        return nameInFolder(folder, nameBelow(from, name));
    };
    std::vector<std::pair<Id, QString>> names = namesOfItems(project, itemsInFolder(project, from));
    for (auto& [id, name] : names) {
        name = moved(name);
    }
    renameItems(project, names);
    renameFramesInFolder(project, from, folder);
    for (ExportTarget& target : project.exportTargets) {
        std::ranges::transform(target.folders, target.folders.begin(), moved);
    }
    for (LinkedFolder& linked : project.linkedFolders) {
        linked.name = moved(linked.name);
    }
    return folder;
}

void deleteFolder(Project& project, const QString& folder) {
    const auto goes = [&](const QString& name) { return isOrIsInFolder(name, folder); };
    std::erase_if(project.linkedFolders,
                  [&](const LinkedFolder& linked) { return goes(linked.name); });
    deleteItems(project, itemsInFolder(project, folder));
    dropFromTargets(project, [&](ExportTarget& target) { target.folders.removeIf(goes); });
}

void skipFiles(Project& project, const QStringList& paths) {
    for (LinkedFolder& folder : project.linkedFolders) {
        for (const QString& path : paths) {
            if (folder.holds(path)) {
                folder.skipped.append(path);
            }
        }
        folder.skipped.removeDuplicates();
    }
}

} // namespace ks
