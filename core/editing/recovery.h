#pragma once

#include "editing/opened_file.h"

#include <QDateTime>
#include <QFutureWatcher>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace ks {

class Document;

/// Unsaved work that an editor left behind when it died.
struct RecoveryCopy {
    QString file;
    /// Where the project was saved; empty if it never was.
    QString projectPath;
    QDateTime time;
    /// It was offered and turned down, so offer it again only when asked.
    bool declined = false;
};

/// Keeps a copy of a Document's unsaved work, written in the background soon after each edit.
/// A lock marks it as in use, so other editors leave it alone.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// The folder in the user's application data.
    static QString defaultFolder();

    explicit Recovery(Document& document, QString folder = defaultFolder());
    /// Leaves the copy of any unsaved work; call discard() first if the artist gave that up.
    ~Recovery() override;

    /// The copies of editors that are no longer running, newest first.
    std::vector<RecoveryCopy> abandonedCopies() const;
    /// Reads a copy with its art, on any thread. Throws Error, or Cancelled.
    static OpenedFile read(const RecoveryCopy& copy, Progress* progress = nullptr);
    /// Opens what read() gave in the document. The old copy goes once a new one is safe.
    void restore(const RecoveryCopy& copy, OpenedFile file);
    /// Keeps the copy for another week, marked as declined.
    void decline(const RecoveryCopy& copy);
    /// Removes this editor's copy, until the next edit.
    void discard();

signals:
    /// The copy now holds the document's unsaved work.
    void written();
    /// Why work is not being protected. Said once, until a write succeeds again.
    void failed(const QString& message);

private:
    void documentChanged();
    void startWriting();
    void finishWriting();
    void takeLock();

    Document& m_document;
    QString m_folder;
    QString m_file;
    std::unique_ptr<QLockFile> m_lock;
    QTimer m_timer;
    /// Its own, so that a copy never waits behind an export.
    QThreadPool m_thread;
    QFutureWatcher<QString> m_writing;
    bool m_failing = false;
};

} // namespace ks
