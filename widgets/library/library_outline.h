#pragma once

#include "project/model/project.h"

#include <QSet>

#include <array>

namespace ks {

enum class LibraryGroup : std::uint8_t { Sheets, Clips, Animations, Characters };
inline constexpr std::array kLibraryGroups{LibraryGroup::Sheets, LibraryGroup::Clips,
                                           LibraryGroup::Animations, LibraryGroup::Characters};

/// A row of the library: a thing, a folder, or with neither the heading of its group.
struct LibraryPlace {
    LibraryGroup group = LibraryGroup::Sheets;
    Id id = kNoId;
    QString folder;

    bool isFolder() const { return !folder.isEmpty(); }
    bool isHeading() const { return id == kNoId && folder.isEmpty(); }
    bool operator==(const LibraryPlace&) const = default;
};

inline std::size_t qHash(const LibraryPlace& place, std::size_t seed = 0) {
    return qHashMulti(seed, static_cast<int>(place.group), place.id, place.folder);
}

struct LibraryRow {
    LibraryPlace place;
    QString text;
    /// 0 for a heading.
    int depth = 0;
    /// Of the things in a folder that match the filter.
    int count = 0;
    bool isOpen = false;
};

/// Which rows the library shows, by the project's names, the filter and what is folded. A closed
/// folder has no rows, so thousands of things cost little until they show.
class LibraryOutline {
public:
    /// Returns whether any name or the order has changed.
    bool follow(const Project& project);
    /// Forgets what is open, and the empty folders.
    void reset();
    /// It matches whole paths. While it is set, all that matches is open unless it is folded again.
    void setFilter(const QString& text);
    bool isFiltered() const { return !m_words.isEmpty(); }

    /// From top to bottom, starting with the heading.
    std::vector<LibraryRow> rowsOf(LibraryGroup group) const;
    bool isEmpty(LibraryGroup group) const;
    /// The things that the rows stand for and that match the filter, each once.
    std::vector<Id> itemsAt(const std::vector<LibraryPlace>& places) const;
    std::vector<Id> matchesIn(LibraryGroup group) const;
    std::optional<LibraryPlace> placeOf(Id id) const;
    /// The folder that a row is in.
    QString folderAbove(const LibraryPlace& place) const;
    /// Where in the project's list the next or the previous thing of its folder is.
    int indexOfNeighbour(Id id, int direction) const;

    bool isOpen(const LibraryPlace& place) const;
    void setOpen(const LibraryPlace& place, bool open);
    /// Opens the folders above a row, but not its group.
    void openFoldersAbove(const LibraryPlace& place);

    /// A folder is only slashes in names, so an empty one is known here alone.
    LibraryPlace addEmptyFolder(LibraryGroup group, const QString& parent, const QString& name);
    /// Lets what is open or empty follow a folder. An empty `to` forgets it.
    void moveFolder(const QString& from, const QString& to);

private:
    struct Entry {
        Id id = kNoId;
        QString name;
        bool operator==(const Entry&) const = default;
    };
    struct Folder;

    const std::vector<Entry>& entriesOf(LibraryGroup group) const;
    void addRows(LibraryGroup group, const QString& path, int depth,
                 QHash<QString, Folder>& folders, std::vector<LibraryRow>& rows) const;

    std::array<std::vector<Entry>, kLibraryGroups.size()> m_entries;
    QStringList m_words;
    /// Groups start open and folders closed. These are the other way.
    QSet<LibraryPlace> m_toggled;
    QSet<LibraryPlace> m_foldedInFilter;
    QSet<LibraryPlace> m_emptyFolders;
};

} // namespace ks
