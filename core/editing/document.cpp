#include "editing/document.h"

#include "editing/history.h"
#include "editing/linked_art.h"
#include "editing/moved_folder.h"
#include "project/check.h"
#include "project/error.h"
#include "project/file_lock.h"
#include "project/files.h"
#include "project/links.h"
#include "project/project_file.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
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
        for (; snapshot.moves < moves.size(); ++snapshot.moves) {
            const FolderMove& move = moves[snapshot.moves];
            move.applyTo(snapshot.project);
            snapshot.followed.changePaths([&](Shared<Sheet>& sheet) { move.applyTo(sheet); });
        }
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
            saved = wasSaved ? now.work() : saved;
            announce();
        }
    }

    bool hasEdits() const { return !saved || !isSameWork(now.work(), *saved); }

    void markSaved(const QByteArray& fileDigest) {
        saved = now.work();
        digest = fileDigest;
        fileIsLost = false;
        history.stack().setClean();
        watchFile();
    }

    QString folder() const { return path.isEmpty() ? QString() : QFileInfo(path).path(); }
    bool hasLostFolder() const { return !path.isEmpty() && !QFileInfo::exists(folder()); }

    void watchFile() {
        watcher.watch({path});
        trail = FolderTrail(folder());
    }

    void takeMove(const FolderMove& move) {
        moves.push_back(move);
        if (saved) {
            // Links to what stayed behind are now wrong in the file.
            const QByteArray inFile = projectToJson(*saved, folder());
            move.applyTo(*saved);
            saved = inFile == projectToJson(*saved, QFileInfo(move.moved(path)).path())
                        ? saved
                        : std::nullopt;
        }
        path = move.moved(path);
        watchFile();
        adopt(now);
        announce();
        emit document.fileStateChanged();
    }

    void followFolder() {
        const std::optional<FolderMove> move = trail.findMove();
        if (move && QFileInfo::exists(move->moved(path))) {
            takeMove(*move);
            emit document.notice(
                tr("The project has moved to %1").arg(QDir::toNativeSeparators(folder())));
        }
    }

    /// The artist saves in the folder's new place, which could not be found without them.
    void followFolderTo(const QString& newPath) {
        const FolderMove move = moveBetween(folder(), QFileInfo(newPath).absolutePath());
        if (std::ranges::any_of(now.project.sheets, [&](const auto& sheet) {
                const QString art = sheet->paths.value(0);
                return move.moved(art) != art && QFileInfo::exists(move.moved(art));
            })) {
            takeMove(move);
        }
    }

    /// The caller holds the project's lock.
    void write(const QString& target) {
        const QByteArray bytes = saveProject(now.work(), target);
        path = absolutePath(target);
        markSaved(digestOf(bytes));
    }

    /// Empty if the file is gone or cannot be read.
    QByteArray digestOnDisk() const {
        try {
            return digestOf(readFile(path));
        } catch (const Error&) {
            return {};
        }
    }

    void followDisk() {
        followFolder();
        const QByteArray found = digestOnDisk();
        if (found == digest) {
            fileIsLost = false;
            emit document.fileStateChanged();
        } else if (found.isEmpty()) {
            loseFile(tr("%1 is no longer on disk.").arg(path));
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

    QString path;
    bool isPack = false;
    /// What the file holds; unset if that is not known.
    std::optional<Project> saved = Project();
    QByteArray digest;
    bool fileIsLost = false;
    SettledWatcher watcher;
    FolderTrail trail;
    /// Snapshots in the history follow these when they are restored.
    std::vector<FolderMove> moves;
};

Document::Document(QObject* parent) : QObject(parent), m_private(std::make_unique<Private>(*this)) {
    connect(&m_private->art, &LinkedArt::arrived, this, [this] { m_private->takeArt(); });
    connect(&m_private->art, &LinkedArt::notice, this, &Document::notice);
    connect(&m_private->watcher, &SettledWatcher::changed, this,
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
    state.moves.clear();
    state.adopt({std::move(file.project), {}, std::move(file.followed)}, file.art);
    state.path = file.path;
    state.isPack = file.isPack;
    undoStack().clear();
    state.markSaved(file.digest);
    if (file.unsaved) {
        state.saved.reset();
    }
    state.projectIsNews = state.artIsNews = state.selectionIsNews = true;
    state.announce();
    emit opened();
}

void Document::save() {
    requireSavable(path());
    commitGesture();
    m_private->followFolder();
    if (m_private->hasLostFolder()) {
        throw Error(path(),
                    tr("its folder is no longer there. If it was moved, save the project in "
                       "its new place, and the links to the art will follow."));
    }
    {
        const ProjectLock lock(path());
        if (isChangedOnDisk()) {
            throw Error(path(), tr("another program has just changed it"));
        }
        m_private->write(path());
    }
    emit fileStateChanged();
}

void Document::saveAs(const QString& path) {
    requireSavable(path);
    commitGesture();
    m_private->followFolder();
    if (m_private->hasLostFolder()) {
        m_private->followFolderTo(path);
    }
    {
        const ProjectLock lock(path);
        m_private->write(path);
    }
    emit fileStateChanged();
}

void Document::requireSavable(const QString& path) const {
    if (isReadOnly()) {
        throw Error(tr("A pack cannot be saved as a project, because it has no links to art."));
    }
    if (path.isEmpty()) {
        throw Error(tr("The project has no file name yet."));
    }
}

QString Document::path() const {
    return m_private->path;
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
    return m_private->digest;
}

bool Document::isChangedOnDisk() const {
    const QByteArray found = m_private->digestOnDisk();
    return !found.isEmpty() && found != m_private->digest;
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
    m_private->markSaved(digestOf(bytes));
    m_private->announce();
    emit fileStateChanged();
    emit notice(warnings.isEmpty() ? tr("Reloaded %1").arg(title()) : warnings.front());
}

void Document::ignoreDiskChange() {
    m_private->digest = m_private->digestOnDisk();
    m_private->saved.reset();
    emit fileStateChanged();
}

bool Document::isLoadingArt() const {
    return m_private->art.isLoading();
}

} // namespace ks
