#pragma once

#include "editing/history.h"
#include "editing/moved_folder.h"
#include "editing/opened_file.h"
#include "editing/settled_watcher.h"

namespace ks {

/// One save, which may be carried out on any thread.
struct FileWrite {
    Project work;
    QString path;
    /// If it is set, a file with another digest is somebody else's work and is not replaced.
    std::optional<QByteArray> expected;

    /// Returns the digest of what it wrote. Throws Error.
    QByteArray run() const;
};

/// What is on disk in place of a file that was read earlier.
struct DiskVersion {
    /// Its digest is empty if the file is gone. It has a project, but no art unless it is a pack,
    /// only if the digest is a new one.
    OpenedFile file;
    QString error;
};

/// May run on any thread, and throws nothing.
DiskVersion readDiskVersion(const QString& path, const QByteArray& knownDigest, bool isPack);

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

    /// A save over this file, which is refused if somebody else has changed it. The caller fills in
    /// its work. Throws Error if its folder is gone.
    FileWrite writeOver() const;
    void noteWritten(const FileWrite& write, const QByteArray& digest);

    /// Each returns whether files have moved; movePaths() then has work to do.
    bool followFolder();
    /// For a save at `path`, which is taken for the folder's new place if the project's art is
    /// there.
    bool followFolderTo(const QString& path, const Project& project);
    /// For a save at `path`: copies the files that presets brought beside it. Throws Error.
    bool fetchPresetFiles(const QString& path, const Project& project);
    /// Makes a snapshot follow the moves that it has missed.
    void movePaths(Snapshot& snapshot) const;

private:
    QString folder() const;
    bool hasLostFolder() const;
    void setPath(const QString& path);
    void takeMove(const FolderMove& move);

    QString m_path;
    QByteArray m_digest;
    std::optional<Project> m_saved = Project();
    SettledWatcher m_watcher;
    FolderTrail m_trail;
    std::vector<FolderMove> m_moves;
};

} // namespace ks
