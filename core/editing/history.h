#pragma once

#include "editing/kept_project.h"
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

/// Named steps between snapshots, on a QUndoStack. Past a cap on memory, it forgets the oldest.
class History {
public:
    static constexpr std::size_t kMostBytes = 256 << 20;

    /// `restore` is called once the stack has moved by undo or redo, however many steps at once.
    explicit History(std::function<void(Snapshot)> restore, std::size_t mostBytes = kMostBytes);
    ~History();
    Q_DISABLE_COPY_MOVE(History)

    /// Records a change without calling `restore`. It joins the last step if that is recent and
    /// has the same `mergeKey`, which is not empty.
    void record(const QString& name, const Snapshot& before, const Snapshot& after,
                const QString& mergeKey);

    QUndoStack& stack() { return m_stack; }
    /// About how much memory the steps take.
    std::size_t bytes() const;

private:
    class Step;
    struct State;

    std::shared_ptr<const State> keep(const Snapshot& snapshot);
    const Step& stepAt(int index) const;
    void forgetOldest();

    std::size_t m_mostBytes;
    ProjectKeeper m_keeper;
    FollowedArt m_lastFollowed;
    std::shared_ptr<const State> m_reached;
    bool m_recording = false;
    QUndoStack m_stack;
};

} // namespace ks
