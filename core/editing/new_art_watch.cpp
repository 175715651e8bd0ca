#include "editing/new_art_watch.h"

#include "editing/document.h"
#include "formats/export/replaced_files.h"
#include "formats/import/folder_import.h"

namespace ks {
namespace {

/// A run of numbered files, or an atlas and its page, must be there whole before it is imported.
constexpr int kLookMilliseconds = 500;

std::size_t hashOfLinks(const Project& project) {
    std::size_t hash = 0;
    for (const LinkedFolder& folder : project.linkedFolders) {
        hash = qHashMulti(hash, folder.path, folder.automatic, folder.skipped);
    }
    for (std::size_t i = 0; hash != 0 && i < project.sheets.size(); ++i) {
        hash = qHashMulti(hash, project.sheets[i]->paths.value(0));
    }
    for (std::size_t i = 0; hash != 0 && i < project.skins.size(); ++i) {
        for (const SkinArt& art : project.skins[i]->art) {
            hash = qHashMulti(hash, art.paths.value(0));
        }
    }
    return hash;
}

} // namespace

NewArtWatch::NewArtWatch(const Document& document, QObject* parent)
    : QObject(parent), m_document(document) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(kLookMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &NewArtWatch::look);
    connect(&m_watcher, &SettledWatcher::changed, &m_delay, qOverload<>(&QTimer::start));
    connect(&document, &Document::projectChanged, this, &NewArtWatch::followProject);
}

void NewArtWatch::followProject() {
    const std::size_t hash = hashOfLinks(m_document.project());
    if (std::exchange(m_linksHash, hash) != hash) {
        m_newFiles.clear();
        m_delay.start();
        emit looked();
    }
}

void NewArtWatch::look() {
    // An atlas's pages are known only once it has been read.
    if (m_background.isBusy() || m_document.isLoadingArt()) {
        m_delay.start();
        return;
    }
    const QDateTime startedAt = QDateTime::currentDateTimeUtc().addMSecs(-kFileClockMilliseconds);
    m_background.run(
        [project = m_document.project(), art = m_document.art()] {
            return scanLinkedFolders(project, art,
                                     [](const QString& path) { return !isSomebodyElses(path); });
        },
        [this, startedAt, hash = m_linksHash](const FolderScan& scan) {
            m_watcher.watch(scan.folders + scan.newFiles + scan.emptyFiles, startedAt);
            const bool isSteady =
                std::exchange(m_seen, scan.newFiles) == scan.newFiles || scan.newFiles.isEmpty();
            if (isSteady && hash == m_linksHash) {
                m_newFiles = scan.newFiles;
                emit looked();
            } else {
                m_delay.start();
            }
        });
}

} // namespace ks
