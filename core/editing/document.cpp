#include "editing/document.h"

#include "editing/document_file.h"
#include "editing/history.h"
#include "editing/linked_art.h"
#include "project/check.h"
#include "project/error.h"
#include "project/files.h"
#include "project/links.h"
#include "project/project_file.h"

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
            artIsNews |= art.takeArrivals();
            art.fit(snapshot.project, snapshot.followed);
        }
        snapshot.selection = pruned(std::move(snapshot.selection), snapshot.project);
        projectIsNews |= snapshot.project != now.project;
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

    void prepareToSave(const QString& path) {
        if (isPack) {
            throw Error(tr("A pack cannot be saved as a project, because it has no links to art."));
        }
        if (path.isEmpty()) {
            throw Error(tr("The project has no file name yet."));
        }
        document.commitGesture();
        followFolder();
    }

    void followDisk() {
        followFolder();
        const QByteArray found = file.digestOnDisk();
        if (found == file.digest()) {
            fileIsLost = false;
            emit document.fileStateChanged();
        } else if (found.isEmpty()) {
            loseFile(tr("%1 is no longer on disk.").arg(file.path()));
        } else if (hasEdits()) {
            emit document.changedOnDisk();
        } else {
            try {
                document.reloadFromDisk();
            } catch (const Error& error) {
                loseFile(error.message());
            }
        }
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
    LinkedArt art;
    History history;
    bool projectIsNews = false;
    bool artIsNews = false;
    bool selectionIsNews = false;

    DocumentFile file;
    bool isPack = false;
    bool fileIsLost = false;
};

Document::Document(QObject* parent) : QObject(parent), m_private(std::make_unique<Private>(*this)) {
    connect(&m_private->art, &LinkedArt::arrived, this, [this] { m_private->takeArt(); });
    connect(&m_private->art, &LinkedArt::notice, this, &Document::notice);
    connect(&m_private->file.watcher(), &SettledWatcher::changed, this,
            [this] { m_private->followDisk(); });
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

void Document::save() {
    m_private->prepareToSave(path());
    m_private->file.save(work());
    m_private->markSaved();
    emit fileStateChanged();
}

void Document::saveAs(const QString& path) {
    m_private->prepareToSave(path);
    if (m_private->file.followFolderTo(path, project())) {
        m_private->takeMove();
    }
    m_private->file.saveAs(work(), path);
    m_private->markSaved();
    emit fileStateChanged();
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
    if (isReadOnly()) {
        const Selection picked = selection();
        open(openFile(path()));
        setSelection(picked);
        emit notice(tr("Reloaded %1").arg(title()));
        return;
    }
    const QByteArray bytes = readFile(path());
    QStringList warnings;
    Project reloaded = projectFromJson(bytes, path(), &warnings);
    commitGesture();
    const Snapshot before = m_private->now;
    m_private->record(tr("Reload from Disk"), before,
                      {{std::move(reloaded), before.selection, {}, before.moves}});
    m_private->art.lookAgain();
    m_private->file.noteContent(work(), digestOf(bytes));
    m_private->markSaved();
    m_private->announce();
    emit fileStateChanged();
    emit notice(warnings.isEmpty() ? tr("Reloaded %1").arg(title()) : warnings.front());
}

void Document::ignoreDiskChange() {
    m_private->file.noteContent(std::nullopt, m_private->file.digestOnDisk());
    emit fileStateChanged();
}

bool Document::isLoadingArt() const {
    return m_private->art.isLoading();
}

} // namespace ks
