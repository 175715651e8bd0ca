#include "editing/art_reader.h"

#include "editing/thread_priority.h"

#include <QDateTime>
#include <QFutureWatcher>
#include <QtConcurrentMap>

#include <utility>

namespace ks {

ArtReader::~ArtReader() {
    cancel();
}

void ArtReader::read(Request request) {
    if (m_waiting.empty()) {
        QMetaObject::invokeMethod(this, &ArtReader::start, Qt::QueuedConnection);
    }
    m_waiting.push_back(std::move(request));
}

void ArtReader::cancel() {
    m_waiting.clear();
    for (QFutureWatcherBase* reading : findChildren<QFutureWatcherBase*>()) {
        reading->cancel();
    }
}

void ArtReader::start() {
    const auto answer = [folders = art::ArtFolders(),
                         listedAt = QDateTime::currentMSecsSinceEpoch()](const Request& request) {
        letWindowGoFirst();
        Answer found{request};
        if (!request.onlyForNewFiles || hasNewFiles(*request.sheet, folders)) {
            found.loaded = loadSheetArt(*request.sheet, folders);
            found.loaded->readAt = listedAt;
        }
        return found;
    };
    auto* reading = new QFutureWatcher<Answer>(this);
    connect(reading, &QFutureWatcherBase::resultReadyAt, this,
            [this, reading](int index) { emit answered(reading->resultAt(index)); });
    connect(reading, &QFutureWatcherBase::finished, reading, &QObject::deleteLater);
    reading->setFuture(QtConcurrent::mapped(&m_pool, std::exchange(m_waiting, {}), answer));
}

} // namespace ks
