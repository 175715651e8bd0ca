#include "widgets/library/library_outline.h"

#include "project/queries/folders.h"
#include "project/support/natural_order.h"

#include <algorithm>

namespace ks {

struct LibraryOutline::Folder {
    QStringList folders;
    std::vector<const Entry*> entries;
    int count = 0;
};

bool LibraryOutline::follow(const Project& project) {
    const auto listed = [](const auto& things) {
        std::vector<Entry> entries;
        entries.reserve(things.size());
        for (const auto& thing : things) {
            entries.push_back({thing->id, thing->name});
        }
        return entries;
    };
    std::array now{listed(project.sheets), listed(project.clips), listed(project.animations),
                   listed(project.characters)};
    if (now == m_entries) {
        return false;
    }
    m_entries = std::move(now);
    m_emptyFolders.removeIf(
        [this](const LibraryPlace& place) { return !itemsAt({place}).empty(); });
    return true;
}

void LibraryOutline::reset() {
    m_toggled.clear();
    m_emptyFolders.clear();
}

void LibraryOutline::setFilter(const QString& text) {
    m_words = searchWordsOf(text);
    m_foldedInFilter.clear();
}

std::vector<LibraryRow> LibraryOutline::rowsOf(LibraryGroup group) const {
    QHash<QString, Folder> folders{{{}, {}}};
    const auto addFolder = [&](const QString& path) {
        QStringList missing;
        for (QString above = path; !folders.contains(above); above = folderOf(above)) {
            missing.prepend(above);
        }
        for (const QString& each : std::as_const(missing)) {
            folders.insert(each, {});
            folders[folderOf(each)].folders.append(each);
        }
    };
    for (const Entry& entry : entriesOf(group)) {
        if (matchesSearch(entry.name, m_words)) {
            QString path = folderOf(entry.name);
            addFolder(path);
            folders[path].entries.push_back(&entry);
            for (; !path.isEmpty(); path = folderOf(path)) {
                ++folders[path].count;
            }
        }
    }
    for (const LibraryPlace& empty : m_emptyFolders) {
        if (empty.group == group && matchesSearch(empty.folder, m_words)) {
            addFolder(empty.folder);
        }
    }
    std::vector<LibraryRow> rows;
    addRows(group, {}, 0, folders, rows);
    return rows;
}

void LibraryOutline::addRows(LibraryGroup group, const QString& path, int depth,
                             QHash<QString, Folder>& folders, std::vector<LibraryRow>& rows) const {
    Folder folder = folders.take(path);
    const LibraryPlace place{group, kNoId, path};
    rows.push_back({place, leafOf(path), depth, folder.count, isOpen(place)});
    if (!rows.back().isOpen) {
        return;
    }
    sortNaturally(folder.folders);
    for (const QString& inner : std::as_const(folder.folders)) {
        addRows(group, inner, depth + 1, folders, rows);
    }
    for (const Entry* entry : folder.entries) {
        rows.push_back({{group, entry->id}, leafOf(entry->name), depth + 1});
    }
}

bool LibraryOutline::isEmpty(LibraryGroup group) const {
    return entriesOf(group).empty();
}

std::vector<Id> LibraryOutline::itemsAt(const std::vector<LibraryPlace>& places) const {
    const QSet<LibraryPlace> wanted(places.begin(), places.end());
    const bool hasFolders = std::ranges::any_of(places, &LibraryPlace::isFolder);
    std::vector<Id> items;
    for (const LibraryGroup group : kLibraryGroups) {
        for (const Entry& entry : entriesOf(group)) {
            LibraryPlace above{group, kNoId, hasFolders ? folderOf(entry.name) : QString()};
            while (above.isFolder() && !wanted.contains(above)) {
                above.folder = folderOf(above.folder);
            }
            if ((above.isFolder() || wanted.contains({group, entry.id})) &&
                matchesSearch(entry.name, m_words)) {
                items.push_back(entry.id);
            }
        }
    }
    return items;
}

std::vector<Id> LibraryOutline::matchesIn(LibraryGroup group) const {
    std::vector<Id> items;
    for (const Entry& entry : entriesOf(group)) {
        if (matchesSearch(entry.name, m_words)) {
            items.push_back(entry.id);
        }
    }
    return items;
}

std::optional<LibraryPlace> LibraryOutline::placeOf(Id id) const {
    for (const LibraryGroup group : kLibraryGroups) {
        if (std::ranges::count(entriesOf(group), id, &Entry::id) > 0) {
            return LibraryPlace{group, id};
        }
    }
    return std::nullopt;
}

QString LibraryOutline::folderAbove(const LibraryPlace& place) const {
    const std::vector<Entry>& entries = entriesOf(place.group);
    const auto entry = std::ranges::find(entries, place.id, &Entry::id);
    return folderOf(entry == entries.end() ? place.folder : entry->name);
}

int LibraryOutline::indexOfNeighbour(Id id, int direction) const {
    const std::vector<Entry>& entries = entriesOf(placeOf(id).value_or(LibraryPlace()).group);
    const auto own = static_cast<int>(std::ranges::find(entries, id, &Entry::id) - entries.begin());
    for (int index = own + direction;
         own < std::ssize(entries) && index >= 0 && index < std::ssize(entries);
         index += direction) {
        if (folderOf(entries[index].name) == folderOf(entries[own].name)) {
            return index;
        }
    }
    return own;
}

bool LibraryOutline::isOpen(const LibraryPlace& place) const {
    return isFiltered() ? !m_foldedInFilter.contains(place)
                        : place.isHeading() != m_toggled.contains(place);
}

void LibraryOutline::setOpen(const LibraryPlace& place, bool open) {
    QSet<LibraryPlace>& toggled = isFiltered() ? m_foldedInFilter : m_toggled;
    if (open != isOpen(place) && !toggled.remove(place)) {
        toggled.insert(place);
    }
}

void LibraryOutline::openFoldersAbove(const LibraryPlace& place) {
    for (QString folder = folderAbove(place); !folder.isEmpty(); folder = folderOf(folder)) {
        setOpen({place.group, kNoId, folder}, true);
    }
}

LibraryPlace LibraryOutline::addEmptyFolder(LibraryGroup group, const QString& parent,
                                            const QString& name) {
    LibraryPlace place{group, kNoId, nameInFolder(parent, name)};
    for (int number = 2; m_emptyFolders.contains(place) || !itemsAt({place}).empty(); ++number) {
        place.folder = nameInFolder(parent, name + ' ' + QString::number(number));
    }
    m_emptyFolders.insert(place);
    return place;
}

void LibraryOutline::moveFolder(const QString& from, const QString& to) {
    for (QSet<LibraryPlace>* places : {&m_toggled, &m_emptyFolders}) {
        for (LibraryPlace place : places->values()) {
            if (place.folder == from || isInFolder(place.folder, from)) {
                places->remove(place);
                place.folder = to + place.folder.mid(from.size());
                if (!to.isEmpty()) {
                    places->insert(place);
                }
            }
        }
    }
}

const std::vector<LibraryOutline::Entry>& LibraryOutline::entriesOf(LibraryGroup group) const {
    return m_entries[static_cast<std::size_t>(group)];
}

} // namespace ks
