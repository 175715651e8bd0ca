#pragma once

#include "editing/thread_priority.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>
#include <utility>

namespace ks {

/// Runs short tasks on a thread of its own, one at a time, and hands each result to the
/// thread that asked for it. Results that have not been handed over when it goes are dropped.
class Background : public QObject {
public:
    Background() { m_thread.setMaxThreadCount(1); }

    /// `work` captures values only, and throws nothing.
    template <class Work, class Done>
    void run(Work work, Done done) {
        auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(this);
        connect(watcher, &QFutureWatcherBase::finished, this, &Background::handOver);
        watcher->setFuture(QtConcurrent::run(&m_thread, [work = std::move(work)] {
            letWindowGoFirst();
            return work();
        }));
        m_running.push_back({watcher,
                             [watcher, done = std::move(done)] { done(watcher->result()); },
                             QFuture<void>(watcher->future())});
    }

    bool isBusy() const { return !m_running.isEmpty(); }

    /// Waits for all the work, and hands its results over.
    void finish() {
        while (isBusy()) {
            m_running.front().future.waitForFinished();
            handOver();
        }
    }

private:
    struct Running {
        QObject* watcher = nullptr;
        std::function<void()> done;
        QFuture<void> future;
    };

    void handOver() {
        while (isBusy() && m_running.front().future.isFinished()) {
            const Running ended = m_running.takeFirst();
            ended.watcher->deleteLater();
            ended.done();
        }
    }

    QThreadPool m_thread;
    QList<Running> m_running;
};

} // namespace ks
