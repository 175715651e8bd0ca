#include "editing/linked_sounds.h"

#include "editing/document.h"

#include <utility>

namespace ks {

LinkedSounds::LinkedSounds(Document& document) : m_document(document) {
    connect(&document, &Document::projectChanged, this, &LinkedSounds::followProject);
    connect(&m_watcher, &SettledWatcher::changed, this, &LinkedSounds::read);
    followProject();
}

std::shared_ptr<const Sound> LinkedSounds::soundOf(const QString& event) const {
    return m_library.value(m_cues.value(event).sound).sound;
}

Ticks LinkedSounds::longest() const {
    Ticks longest = 0;
    for (const LoadedSound& loaded : m_library) {
        longest = std::max(longest, loaded.sound ? loaded.sound->duration() : 0);
    }
    return longest;
}

void LinkedSounds::followProject() {
    m_cues = cueSummaries(m_document.project());
    const QStringList before = std::exchange(m_paths, soundPaths(m_document.project()));
    if (m_paths == before) {
        return;
    }
    const QSet<QString> known(before.begin(), before.end());
    const QSet<QString> wanted(m_paths.begin(), m_paths.end());
    for (const QString& gone : known - wanted) {
        m_library.remove(gone);
    }
    m_watcher.watch(m_paths);
    read((wanted - known).values());
    emit changed();
}

void LinkedSounds::read(const QStringList& paths) {
    if (paths.isEmpty()) {
        return;
    }
    m_reading.run(
        [paths] {
            SoundLibrary loaded;
            for (const QString& path : paths) {
                loaded.insert(path, loadSound(path));
            }
            return loaded;
        },
        [this](const SoundLibrary& loaded) {
            for (const QString& path : std::as_const(m_paths)) {
                if (loaded.contains(path)) {
                    m_library.insert(path, loaded.value(path));
                }
            }
            emit changed();
        });
}

} // namespace ks
