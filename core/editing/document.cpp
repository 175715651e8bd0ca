#include "editing/document.h"

#include "editing/background.h"
#include "editing/document_file.h"
#include "editing/history.h"
#include "editing/linked_art.h"
#include "project/checks/check.h"
#include "project/queries/links.h"
#include "project/queries/part.h"
#include "project/support/error.h"
#include "project/time/timeline.h"

#include <QDir>
#include <QFileInfo>

#include <utility>

namespace ks {

class Document::Private {
public:
    struct Gesture {
        QString name;
        Snapshot before;
    };
    struct Outcome {
        Snapshot snapshot;
        ArtLibrary art;
    };

    explicit Private(Document& owner)
        : document(owner), history([this](Snapshot snapshot) { restore(std::move(snapshot)); }) {}

    /// Runs an edit on copies. Gives nothing if it is refused.
    std::optional<Outcome> attempt(const Edit& change, const Snapshot& from) {
        Outcome outcome{from, art.library()};
        Snapshot& result = outcome.snapshot;
        try {
            change(result.project, result.selection, outcome.art);
            if (isSameWork(result.project, from.project)) {
                result.project = from.project;
            } else if (isPack) {
                throw Error(tr("A pack can be viewed and exported, but not changed."));
            }
            requireWithinLimits(result.project, from.project);
            mendBrokenLinks(result.project);
            result.followed.noteEdit(from.project, result.project);
        } catch (const Error& error) {
            emit document.refused(error.message());
            return std::nullopt;
        }
        return outcome;
    }

    /// Makes a snapshot the present, without telling anyone yet.
    void adopt(Snapshot snapshot, const ArtLibrary& supplied = {}) {
        file.movePaths(snapshot);
        artIsNews |= art.follow(snapshot.project, supplied);
        if (!gesture) {
            artIsNews |= art.fit(snapshot.project, snapshot.followed);
        }
        snapshot.selection = pruned(std::move(snapshot.selection), snapshot.project);
        if (snapshot.project != now.project) {
            projectIsNews = true;
            openTimeline.reset();
        }
        selectionIsNews |= snapshot.selection != now.selection;
        now = std::move(snapshot);
    }

    void announce() {
        const bool projectChanged = std::exchange(projectIsNews, false);
        if (projectChanged) {
            emit document.projectChanged();
        }
        if (std::exchange(artIsNews, false)) {
            emit document.artChanged();
        }
        if (std::exchange(selectionIsNews, false)) {
            emit document.selectionChanged();
        }
        if (projectChanged && !gesture) {
            emit document.fileStateChanged();
        }
    }

    void record(const QString& name, const Snapshot& before, Outcome outcome,
                const QString& mergeKey = {}) {
        const bool changes = !isSameWork(before.work(), outcome.snapshot.work());
        adopt(std::move(outcome.snapshot), outcome.art);
        if (changes) {
            history.record(name, before, now, mergeKey);
        }
    }

    void restore(Snapshot snapshot) {
        const bool interrupted = std::exchange(gesture, std::nullopt).has_value();
        adopt(std::move(snapshot));
        announce();
        if (interrupted) {
            endGesture();
        }
    }

    void endGesture() {
        emit document.fileStateChanged();
        emit document.gestureEnded();
    }

    void takeArt() {
        if (!gesture) {
            // A sheet that was written by hand takes the first art that it meets for its own.
            const bool wasSaved = !hasEdits();
            adopt(now);
            if (wasSaved) {
                file.noteContent(now.work(), file.digest());
            }
            announce();
        }
    }

    bool hasEdits() const { return !file.holds(now.work()); }

    void markSaved() {
        fileIsLost = false;
        history.stack().setClean();
    }

    void takeMove() {
        adopt(now);
        announce();
        emit document.fileStateChanged();
    }

    void followFolder() {
        if (file.followFolder()) {
            takeMove();
            emit document.notice(
                tr("The project is now %1").arg(QDir::toNativeSeparators(file.path())));
        }
    }

    /// Throws Error.
    FileWrite prepareToSave(const QString& path) {
        if (isPack) {
            throw Error(tr("A pack cannot be saved as a project, because it has no links to art."));
        }
        if (path.isEmpty()) {
            throw Error(tr("The project has no file name yet."));
        }
        const bool isOwnFile = path == file.path();
        document.commitGesture();
        followFolder();
        if (!isOwnFile && file.followFolderTo(path, now.project)) {
            takeMove();
        }
        FileWrite write = isOwnFile ? file.writeOver() : FileWrite{.path = path};
        if (file.fetchPresetFiles(write.path, now.project)) {
            takeMove();
        }
        write.work = now.work();
        return write;
    }

    void takeWritten(const FileWrite& write, const QByteArray& digest) {
        file.noteWritten(write, digest);
        fileIsLost = false;
        if (!hasEdits()) {
            markSaved();
        }
        emit document.fileStateChanged();
    }

    /// With `isAskedFor`, the file replaces even unsaved work.
    void followDisk(bool isAskedFor) {
        followFolder();
        const QString path = file.path();
        const QByteArray known = file.digest();
        background.run([path, digest = isAskedFor ? QByteArray() : known,
                        pack = isPack] { return readDiskVersion(path, digest, pack); },
                       [this, path, known, isAskedFor](const DiskVersion& version) {
                           if (path == file.path() && known == file.digest()) {
                               takeDiskVersion(version, isAskedFor);
                           } else if (!file.path().isEmpty()) {
                               followDisk(false);
                           }
                       });
    }

    void takeDiskVersion(const DiskVersion& version, bool isAskedFor) {
        if (isAskedFor && !version.error.isEmpty()) {
            emit document.refused(version.error);
        } else if (!isAskedFor && version.file.digest == file.digest()) {
            fileIsLost = false;
            emit document.fileStateChanged();
        } else if (version.file.digest.isEmpty()) {
            loseFile(tr("%1 is no longer on disk.").arg(file.path()));
        } else if (!isAskedFor && hasEdits()) {
            emit document.changedOnDisk();
        } else if (!version.error.isEmpty()) {
            loseFile(version.error);
        } else {
            reload(version.file);
        }
    }

    void reload(const OpenedFile& read) {
        document.commitGesture();
        const Snapshot before = now;
        if (isPack) {
            document.open(read);
            document.setSelection(before.selection);
        } else {
            record(tr("Reload from Disk"), before,
                   {{read.project, before.selection, {}, before.moves}});
            art.lookAgain();
            file.noteContent(now.work(), read.digest);
            markSaved();
            announce();
            emit document.fileStateChanged();
        }
        emit document.notice(read.warnings.value(0, tr("Reloaded %1").arg(document.title())));
    }

    /// What is open here may now be the only good copy.
    void loseFile(const QString& reason) {
        fileIsLost = !isPack;
        emit document.notice(reason);
        emit document.fileStateChanged();
    }

    Document& document;
    Snapshot now;
    std::optional<Gesture> gesture;
    std::shared_ptr<const Timeline> openTimeline;
    Id timelineSubject = kNoId;
    LinkedArt art;
    History history;
    bool projectIsNews = false;
    bool artIsNews = false;
    bool selectionIsNews = false;

    DocumentFile file;
    bool isPack = false;
    bool fileIsLost = false;
    /// Last, so that its work ends while the rest is still there.
    Background background;
};

Document::Document(QObject* parent) : QObject(parent), m_private(std::make_unique<Private>(*this)) {
    connect(&m_private->art, &LinkedArt::arrived, this, [this] { m_private->takeArt(); });
    connect(&m_private->art, &LinkedArt::notice, this, &Document::notice);
    connect(&m_private->file.watcher(), &SettledWatcher::changed, this,
            [this] { m_private->followDisk(false); });
}

Document::~Document() = default;

const Project& Document::project() const {
    return m_private->now.project;
}

Project Document::work() const {
    return m_private->now.work();
}

const ArtLibrary& Document::art() const {
    return m_private->art.library();
}

const Selection& Document::selection() const {
    return m_private->now.selection;
}

std::shared_ptr<const Timeline> Document::openTimeline() const {
    const Id subject = selection().subject;
    if (std::exchange(m_private->timelineSubject, subject) != subject || !m_private->openTimeline) {
        m_private->openTimeline = std::make_shared<Timeline>(partOf(project(), {subject}));
    }
    return m_private->openTimeline;
}

void Document::setSelection(const Selection& selection) {
    Selection valid = pruned(selection, project());
    if (valid == m_private->now.selection) {
        return;
    }
    if (m_private->gesture) {
        m_private->gesture->before.selection = valid;
    }
    m_private->now.selection = std::move(valid);
    emit selectionChanged();
}

bool Document::edit(const QString& name, const Edit& change, const QString& mergeKey) {
    commitGesture();
    const Snapshot before = m_private->now;
    auto outcome = m_private->attempt(change, before);
    if (!outcome) {
        return false;
    }
    m_private->record(name, before, std::move(*outcome), mergeKey);
    m_private->announce();
    return true;
}

void Document::beginGesture(const QString& name) {
    commitGesture();
    m_private->gesture = {name, m_private->now};
}

void Document::renameGesture(const QString& name) {
    if (isInGesture()) {
        m_private->gesture->name = name;
    }
}

bool Document::updateGesture(const Edit& change) {
    auto outcome =
        isInGesture() ? m_private->attempt(change, m_private->gesture->before) : std::nullopt;
    if (!outcome) {
        return false;
    }
    m_private->adopt(std::move(outcome->snapshot), outcome->art);
    m_private->announce();
    return true;
}

void Document::commitGesture() {
    if (const auto gesture = std::exchange(m_private->gesture, std::nullopt)) {
        m_private->record(gesture->name, gesture->before, {m_private->now});
        m_private->announce();
        m_private->endGesture();
    }
}

void Document::cancelGesture() {
    if (isInGesture()) {
        m_private->restore(m_private->gesture->before);
    }
}

bool Document::isInGesture() const {
    return m_private->gesture.has_value();
}

QUndoStack& Document::undoStack() {
    return m_private->history.stack();
}

void Document::undo() {
    if (isInGesture()) {
        cancelGesture();
    } else {
        undoStack().undo();
    }
}

void Document::redo() {
    if (!isInGesture()) {
        undoStack().redo();
    }
}

void Document::open(OpenedFile file) {
    finishFileWork();
    cancelGesture();
    Private& state = *m_private;
    state.art.clear(file.readAt == 0 ? QDateTime() : QDateTime::fromMSecsSinceEpoch(file.readAt));
    state.file.open(file.path);
    state.adopt({std::move(file.project), {}, std::move(file.followed)}, file.art);
    state.isPack = file.isPack;
    undoStack().clear();
    state.file.noteContent(file.unsaved ? std::nullopt : std::optional(work()), file.digest);
    state.markSaved();
    state.projectIsNews = state.artIsNews = state.selectionIsNews = true;
    state.announce();
    emit opened();
}

void Document::startSaving(const QString& path,
                           const std::function<void(const QString& failure)>& done) {
    const bool isOwnFile = path == this->path();
    finishFileWork();
    FileWrite write;
    try {
        write = m_private->prepareToSave(isOwnFile ? this->path() : path);
    } catch (const Error& error) {
        done(error.message());
        return;
    }
    const auto work = [write]() -> std::pair<QByteArray, QString> {
        try {
            return {write.run(), {}};
        } catch (const std::exception& error) {
            return {{}, QString::fromUtf8(error.what())};
        }
    };
    m_private->background.run(work,
                              [this, write, done](const std::pair<QByteArray, QString>& outcome) {
                                  const auto& [digest, failure] = outcome;
                                  if (failure.isEmpty()) {
                                      m_private->takeWritten(write, digest);
                                  }
                                  done(failure);
                              });
}

void Document::finishFileWork() {
    m_private->background.finish();
}

void Document::save() {
    saveAs(path());
}

void Document::saveAs(const QString& path) {
    QString failure;
    startSaving(path, [&failure](const QString& reason) { failure = reason; });
    finishFileWork();
    if (!failure.isEmpty()) {
        throw Error(failure);
    }
}

QString Document::path() const {
    return m_private->file.path();
}

QString Document::title() const {
    return path().isEmpty() ? tr("Untitled") : QFileInfo(path()).fileName();
}

bool Document::isModified() const {
    return m_private->fileIsLost || m_private->hasEdits();
}

bool Document::isReadOnly() const {
    return m_private->isPack;
}

QByteArray Document::fileDigest() const {
    return m_private->file.digest();
}

bool Document::isChangedOnDisk() const {
    return m_private->file.isChangedOnDisk();
}

void Document::reloadFromDisk() {
    m_private->followDisk(true);
}

void Document::ignoreDiskChange() {
    m_private->file.noteContent(std::nullopt, m_private->file.digestOnDisk());
    emit fileStateChanged();
}

bool Document::isLoadingArt() const {
    return m_private->art.isLoading();
}

bool Document::isBusyWithFile() const {
    return m_private->background.isBusy();
}

} // namespace ks
