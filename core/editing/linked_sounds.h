#pragma once

#include "editing/background.h"
#include "editing/settled_watcher.h"
#include "project/queries/cues.h"
#include "sound/sound_file.h"

namespace ks {

class Document;

/// Keeps the sounds of a document's cues decoded. It reads them on another thread, and again when
/// their files change.
class LinkedSounds : public QObject {
    Q_OBJECT

public:
    explicit LinkedSounds(Document& document);

    /// Those that have been read so far.
    const SoundLibrary& library() const { return m_library; }
    const QHash<QString, CueSummary>& cues() const { return m_cues; }
    /// Whether the project links to any sound, readable or not.
    bool hasAny() const { return !m_paths.isEmpty(); }
    bool isLoading() const { return m_reading.isBusy(); }
    /// Null if the event has none, or it cannot be read.
    std::shared_ptr<const Sound> soundOf(const QString& event) const;
    /// How long the longest of them lasts.
    Ticks longest() const;

signals:
    /// A sound was linked, read or let go.
    void changed();

private:
    void followProject();
    void read(const QStringList& paths);

    Document& m_document;
    QHash<QString, CueSummary> m_cues;
    QStringList m_paths;
    SoundLibrary m_library;
    SettledWatcher m_watcher;
    Background m_reading;
};

} // namespace ks
