#include "editing/history.h"

#include <QElapsedTimer>

#include <algorithm>
#include <utility>

namespace ks {
namespace {

bool isSameFrame(const Frame& a, const Frame& b) {
    if (a.fingerprint == b.fingerprint) {
        return a == b;
    }
    Frame alike = a;
    alike.fingerprint = b.fingerprint;
    return alike == b;
}

bool isSameSheet(const Shared<Sheet>& a, const Shared<Sheet>& b) {
    if (a == b) {
        return true;
    }
    if (!std::ranges::equal(a->frames, b->frames, isSameFrame)) {
        return false;
    }
    Sheet alike = *a;
    alike.artDigest = b->artDigest;
    alike.frames = b->frames;
    return alike == *b;
}

} // namespace

bool isSameWork(const Project& a, const Project& b) {
    Project alike = a;
    alike.nextId = b.nextId;
    alike.sheets = b.sheets;
    return alike == b && std::ranges::equal(a.sheets, b.sheets, isSameSheet);
}

struct History::State {
    KeptProject project;
    /// Without its project.
    Snapshot rest;
    std::size_t bytes = 0;
};

class History::Step : public QUndoCommand {
public:
    using StatePointer = std::shared_ptr<const State>;

    Step(History& history, const QString& name, StatePointer before, StatePointer after,
         QString mergeKey)
        : QUndoCommand(name), m_history(history), m_before(std::move(before)),
          m_after(std::move(after)), m_mergeKey(std::move(mergeKey)),
          m_bytes(m_before->bytes + m_after->bytes) {
        m_age.start();
    }

    std::size_t bytes() const { return m_bytes; }

    /// For a new stack. It joins no other step.
    std::unique_ptr<Step> copy() const {
        auto step = std::make_unique<Step>(m_history, text(), m_before, m_after, QString());
        step->m_bytes = m_bytes;
        return step;
    }

    void undo() override { m_history.m_reached = m_before; }

    void redo() override {
        if (!m_history.m_recording) {
            m_history.m_reached = m_after;
        }
    }

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* other) override {
        constexpr int kMergeMilliseconds = 1000;
        const auto& next = *static_cast<const Step*>(other);
        if (next.m_mergeKey != m_mergeKey ||
            next.m_before->rest.selection != m_after->rest.selection ||
            m_age.hasExpired(kMergeMilliseconds)) {
            return false;
        }
        m_after = next.m_after;
        // Each of the merged edits changes the same things again.
        m_bytes = std::max(m_bytes, next.m_bytes);
        m_age.restart();
        ProjectKeeper keeper = m_history.m_keeper;
        const Project after = keeper.restore(m_after->project);
        setObsolete(isSameWork(keeper.restore(m_before->project), after));
        return true;
    }

private:
    History& m_history;
    StatePointer m_before;
    StatePointer m_after;
    QString m_mergeKey;
    std::size_t m_bytes;
    QElapsedTimer m_age;
};

History::History(std::function<void(Snapshot)> restore, std::size_t mostBytes)
    : m_mostBytes(mostBytes) {
    QObject::connect(&m_stack, &QUndoStack::indexChanged, [this, restore = std::move(restore)] {
        if (const auto reached = std::exchange(m_reached, nullptr)) {
            Snapshot snapshot = reached->rest;
            snapshot.project = m_keeper.restore(reached->project);
            restore(std::move(snapshot));
        }
    });
}

History::~History() {
    // The stack clears itself as it goes, and its listeners would find their document half gone.
    m_stack.blockSignals(true);
}

void History::record(const QString& name, const Snapshot& before, const Snapshot& after,
                     const QString& mergeKey) {
    const Step::StatePointer first = keep(before);
    m_recording = true;
    m_stack.push(new Step(*this, name, first, keep(after), mergeKey));
    if (bytes() > m_mostBytes) {
        forgetOldest();
    }
    m_recording = false;
}

std::size_t History::bytes() const {
    std::size_t sum = 0;
    for (int index = 0; index < m_stack.count(); ++index) {
        sum += stepAt(index).bytes();
    }
    return sum;
}

std::shared_ptr<const History::State> History::keep(const Snapshot& snapshot) {
    State state{m_keeper.keep(snapshot.project),
                {{}, snapshot.selection, snapshot.followed, snapshot.moves}};
    state.bytes = state.project.newBytes + snapshot.followed.bytesBeyond(m_lastFollowed) +
                  sizeof(Id) * (snapshot.selection.frames.size() + snapshot.selection.steps.size() +
                                snapshot.selection.items.size() + snapshot.selection.nodes.size()) +
                  sizeof(KeyRef) * snapshot.selection.keys.size();
    m_lastFollowed = snapshot.followed;
    return std::make_shared<const State>(std::move(state));
}

const History::Step& History::stepAt(int index) const {
    return *static_cast<const Step*>(m_stack.command(index));
}

// A QUndoStack cannot drop its first commands, so the others are pushed again. A quarter of the
// room is freed, so that this is seldom needed.
void History::forgetOldest() {
    std::vector<std::unique_ptr<Step>> newest;
    std::size_t sum = 0;
    for (int index = m_stack.count() - 1; index >= 0; --index) {
        sum += stepAt(index).bytes();
        if (!newest.empty() && sum > m_mostBytes / 4 * 3) {
            break;
        }
        newest.push_back(stepAt(index).copy());
    }
    m_stack.clear();
    m_stack.resetClean();
    for (; !newest.empty(); newest.pop_back()) {
        m_stack.push(newest.back().release());
    }
}

} // namespace ks
