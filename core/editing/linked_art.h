#pragma once

#include "editing/art_reader.h"
#include "editing/settled_watcher.h"

#include <QCache>
#include <QTimer>

#include <map>

namespace ks {

/// Keeps a Document's pixels in step with its sheets and skins, and with the files on disk.
class LinkedArt : public QObject {
    Q_OBJECT

public:
    LinkedArt();

    const ArtLibrary& library() const { return m_library; }
    bool isLoading() const;

    /// Forgets all the art, before another project is followed whose files were read at `readAt`.
    void clear(const QDateTime& readAt);
    /// Gives each sheet and skin the art that its paths, layers and key call for. It comes from
    /// `supplied` where that has new art, or else from earlier, or from the files. Returns whether
    /// the library changed.
    bool follow(const Project& project, const ArtLibrary& supplied = {});
    /// Makes sure that the art is what is on disk now.
    void lookAgain();
    /// Takes in what has been read in the background, and fits frames and clips to art that has
    /// changed since they were made. Undo restores old frames but not old pixels, so this follows
    /// every change of the project. It stops before the window would stall, and arrived() then asks
    /// for the rest. Returns whether the library changed.
    bool fit(Project& project, FollowedArt& followed);

signals:
    /// Call fit() when it suits.
    void arrived();
    void notice(const QString& message);

private:
    struct Entry {
        Shared<Sheet> sheet = Sheet();
        /// `content` is empty unless the files were read here.
        LoadedArt loaded;
        /// The Sheet::artDigest of frames that fit `loaded`, once that is known.
        std::optional<std::uint64_t> digest;
        /// The serial of the read that is under way, or 0.
        int reading = 0;
        std::optional<LoadedArt> arrival;
        /// Whether `loaded` only stands in until the sheet's own files have been read.
        bool standsIn = false;
        bool retried = false;
    };

    /// Follows a sheet, or a skin's picture as one. Returns whether its art changed.
    bool followSheet(const Shared<Sheet>& sheet, const ArtLibrary& supplied, qint64& waitsFor);
    /// `waitsFor` counts down the bytes of art that may still be read on this thread.
    void link(const Shared<Sheet>& sheet, qint64& waitsFor);
    void retire(Id sheet);
    void startReading(Entry& entry, bool onlyForNewFiles = false);
    void finishReading(const ArtReader::Answer& answer);
    /// Returns what is worth telling the artist, if anything.
    QString takeArrival(Entry& entry);
    QString takeSkinArrival(Entry& entry, const Entry& covered);
    /// Returns warnings.
    QStringList fitSheet(Entry& entry, Project& project, std::size_t index, FollowedArt& followed);
    void askForFit();
    /// The sheet's entry, unless that read has been overtaken.
    Entry* awaiting(Id sheet, int serial);
    void filesChanged(const QStringList& paths);
    void publish();

    std::map<Id, Entry> m_entries;
    /// The sheet that each entry of a skin covers.
    std::map<Id, Id> m_covered;
    /// Art that no sheet shows now, which undo may soon want back. The cost is in kilobytes.
    QCache<QString, Entry> m_retired;
    ArtLibrary m_library;
    SettledWatcher m_watcher;
    ArtReader m_reader;
    /// Gathers arrivals, so that thousands do not each go through the project.
    QTimer m_fitTimer;
    bool m_leftUnfitted = false;
    /// When the files were read that are about to be watched; they may have changed in between.
    QDateTime m_readAt;
    int m_lastSerial = 0;
};

} // namespace ks
