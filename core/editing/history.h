#pragma once

#include "editing/selection.h"
#include "formats/import/linking/followed_art.h"

#include <QUndoStack>

#include <functional>

namespace ks {

struct Snapshot {
    Project project;
    Selection selection;
    FollowedArt followed;
    /// How many moves of the project's folder its paths have followed.
    std::size_t moves = 0;

    Project work() const { return followed.workIn(project); }
};

/// Whether two projects hold the same work. The next id and hashes of the art are not work.
bool isSameWork(const Project& a, const Project& b);

/// Named steps between snapshots, on a QUndoStack.
class History {
public:
    /// `restore` is called once the stack has moved by undo or redo, however many steps at once.
    explicit History(std::function<void(Snapshot)> restore);
    ~History();
    Q_DISABLE_COPY_MOVE(History)

    /// Records a change without calling `restore`. It joins the last step if that is recent and
    /// has the same `mergeKey`, which is not empty.
    void record(const QString& name, Snapshot before, Snapshot after, const QString& mergeKey);

    QUndoStack& stack() { return m_stack; }

private:
    class Step;

    std::optional<Snapshot> m_reached;
    bool m_recording = false;
    QUndoStack m_stack;
};

} // namespace ks
