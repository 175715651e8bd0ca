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

class History::Step : public QUndoCommand {
public:
    Step(History& history, const QString& name, Snapshot before, Snapshot after, QString mergeKey)
        : QUndoCommand(name), m_history(history), m_before(std::move(before)),
          m_after(std::move(after)), m_mergeKey(std::move(mergeKey)) {
        m_age.start();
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
        if (next.m_mergeKey != m_mergeKey || next.m_before.selection != m_after.selection ||
            m_age.hasExpired(kMergeMilliseconds)) {
            return false;
        }
        m_after = next.m_after;
        m_age.restart();
        setObsolete(isSameWork(m_before.project, m_after.project));
        return true;
    }

private:
    History& m_history;
    Snapshot m_before;
    Snapshot m_after;
    QString m_mergeKey;
    QElapsedTimer m_age;
};

History::History(std::function<void(Snapshot)> restore) {
    QObject::connect(&m_stack, &QUndoStack::indexChanged, [this, restore = std::move(restore)] {
        if (m_reached) {
            restore(*std::exchange(m_reached, std::nullopt));
        }
    });
}

History::~History() {
    // The stack clears itself as it goes, and its listeners would find their document half gone.
    m_stack.blockSignals(true);
}

void History::record(const QString& name, Snapshot before, Snapshot after,
                     const QString& mergeKey) {
    m_recording = true;
    m_stack.push(new Step(*this, name, std::move(before), std::move(after), mergeKey));
    m_recording = false;
}

} // namespace ks
