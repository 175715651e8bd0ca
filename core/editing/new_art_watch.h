#pragma once

#include "editing/background.h"
#include "editing/settled_watcher.h"

#include <QTimer>

namespace ks {

class Document;

/// Knows which files of the document's linked folders are not in the project yet.
class NewArtWatch : public QObject {
    Q_OBJECT

public:
    explicit NewArtWatch(const Document& document, QObject* parent = nullptr);

    const QStringList& newFiles() const { return m_newFiles; }

signals:
    /// After each look at the folders. Files are listed once they have stopped arriving.
    void looked();

private:
    void followProject();
    void look();

    const Document& m_document;
    SettledWatcher m_watcher;
    QTimer m_delay;
    /// What the last look depended on, apart from the disk.
    std::size_t m_linksHash = 0;
    QStringList m_seen;
    QStringList m_newFiles;
    Background m_background;
};

} // namespace ks
