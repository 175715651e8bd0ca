#pragma once

#include "editing/opened_file.h"
#include "editing/selection.h"

#include <QObject>

#include <functional>
#include <memory>

class QUndoStack;

namespace ks {

class Timeline;

/// The open project with its art, selection and history. Every change goes through here.
/// One Document serves a window for life; opening a file replaces what it holds.
class Document : public QObject {
    Q_OBJECT

public:
    /// A function of (Project&), (Project&, Selection&) or (Project&, Selection&, ArtLibrary&).
    /// It changes copies, and refuses by throwing Error. Only an edit that has read new art
    /// itself, such as an import, needs the ArtLibrary; otherwise art follows the sheets.
    class Edit {
    public:
        template <class Function>
        Edit(Function function)
            : m_function([function = std::move(function)](
                             Project& project, [[maybe_unused]] Selection& selection,
                             [[maybe_unused]] ArtLibrary& art) mutable {
                  if constexpr (std::is_invocable_v<Function&, Project&>) {
                      function(project);
                  } else if constexpr (std::is_invocable_v<Function&, Project&, Selection&>) {
                      function(project, selection);
                  } else {
                      function(project, selection, art);
                  }
              }) {}

        void operator()(Project& project, Selection& selection, ArtLibrary& art) const {
            m_function(project, selection, art);
        }

    private:
        std::function<void(Project&, Selection&, ArtLibrary&)> m_function;
    };

    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// During a gesture, with its latest update. Copy these to hand them to another thread.
    const Project& project() const;
    /// The project without what changed art has done to it. This is what a save writes.
    Project work() const;
    const ArtLibrary& art() const;
    const Selection& selection() const;
    /// The times of what is open and of all that it uses, which are worked out once for each
    /// change.
    std::shared_ptr<const Timeline> openTimeline() const;
    /// Not an undo step. What the project lacks is dropped.
    void setSelection(const Selection& selection);

    /// Makes one undo step, or none if the project stays the same. Returns false, after emitting
    /// refused(), if the edit threw Error, went past a limit or the document is read-only.
    /// Edits in quick succession with the same `mergeKey` and selection, such as nudges, share a
    /// step. An open gesture is committed first.
    bool edit(const QString& name, const Edit& change, const QString& mergeKey = {});

    /// A gesture, such as a drag, shows each update at once and ends as one undo step.
    void beginGesture(const QString& name);
    /// For one whose purpose has changed on the way.
    void renameGesture(const QString& name);
    /// Applies to the project as it was at the beginning. A refused update leaves the one before,
    /// and returns false; so does one after the gesture has ended.
    bool updateGesture(const Edit& change);
    void commitGesture();
    void cancelGesture();
    bool isInGesture() const;

    /// For undo and redo actions and the history view. Do not push to it or clear it.
    QUndoStack& undoStack();
    /// During a gesture, undo() cancels it.
    void undo();
    void redo();

    /// Replaces everything, history included. Call openFile() on another thread to get one;
    /// `{}` is a new, empty project.
    void open(OpenedFile file);
    /// Writes the project on another thread, and then calls `done` with why that failed, or with
    /// nothing. A failure leaves the old file whole and the project unsaved. Saving over the
    /// project's own file fails if somebody else has changed it, or its folder cannot be found. If
    /// that folder has gone and the art is beside `path`, the links follow.
    void startSaving(const QString& path, const std::function<void(const QString& failure)>& done);
    /// Waits for what is being saved or reloaded.
    void finishFileWork();
    /// Each saves and waits for it, and throws Error for a failure.
    void save();
    void saveAs(const QString& path);

    /// Empty until the project is first saved.
    QString path() const;
    /// The file's name, or "Untitled".
    QString title() const;
    bool isModified() const;
    /// True for a pack.
    bool isReadOnly() const;

    /// A hash of what the file held when it was opened or last saved here.
    QByteArray fileDigest() const;
    /// Whether somebody else has changed the file since it was opened or saved here.
    bool isChangedOnDisk() const;
    /// Takes the file's project as an undo step, so that unsaved work can be had back.
    /// It is read on another thread; refused() tells if it cannot be.
    void reloadFromDisk();
    /// Keeps this version. Saving it leaves the other one as the backup.
    void ignoreDiskChange();

    /// Whether art is being read in the background; artChanged() follows.
    bool isLoadingArt() const;
    /// Whether the project is being saved or reloaded.
    bool isBusyWithFile() const;

signals:
    /// After an edit, a gesture's update or cancel, undo, redo, a reload, and open().
    void projectChanged();
    void artChanged();
    void selectionChanged();
    /// Another file was opened. It comes after the three signals above.
    void opened();
    /// The path, or whether it is modified or read-only, may have changed.
    void fileStateChanged();
    /// A gesture was committed or cancelled, perhaps by somebody else, as by an undo.
    void gestureEnded();
    /// Why an edit was not made.
    void refused(const QString& reason);
    /// News for the status bar, such as art that was reloaded or has gone missing.
    void notice(const QString& message);
    /// The file changed while there is unsaved work here: ask, then call reloadFromDisk() or
    /// ignoreDiskChange(). An unmodified project reloads by itself.
    void changedOnDisk();

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace ks
