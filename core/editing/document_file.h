#pragma once

#include "editing/history.h"
#include "editing/moved_folder.h"
#include "editing/settled_watcher.h"

namespace ks {

/// The file that a Document belongs to: where it is, what it holds, and who else changes it.
class DocumentFile {
public:
    /// Absolute. Empty until the project is first saved.
    const QString& path() const { return m_path; }
    /// Of what the file held when it was last read or written here.
    const QByteArray& digest() const { return m_digest; }
    /// Empty if the file is gone or cannot be read.
    QByteArray digestOnDisk() const;
    bool isChangedOnDisk() const;
    bool holds(const Project& work) const;
    const SettledWatcher& watcher() const { return m_watcher; }

    /// Starts afresh on another file, of which nothing is known yet.
    void open(const QString& path);
    /// `work` is what bytes of that digest hold; unset if that is not known.
    void noteContent(std::optional<Project> work, const QByteArray& digest);

    /// Each throws Error. This one also does so if somebody else has changed the file, or its
    /// folder is gone.
    void save(const Project& work);
    void saveAs(const Project& work, const QString& path);

    /// Each returns whether the file's folder has moved; movePaths() then has work to do.
    bool followFolder();
    /// For a save at `path`, which is taken for the folder's new place if the project's art is
    /// there.
    bool followFolderTo(const QString& path, const Project& project);
    /// Makes a snapshot follow the moves that it has missed.
    void movePaths(Snapshot& snapshot) const;

private:
    QString folder() const;
    bool hasLostFolder() const;
    void setPath(const QString& path);
    void takeMove(const FolderMove& move);
    void write(const Project& work, const QString& path);

    QString m_path;
    QByteArray m_digest;
    std::optional<Project> m_saved = Project();
    SettledWatcher m_watcher;
    FolderTrail m_trail;
    std::vector<FolderMove> m_moves;
};

} // namespace ks
