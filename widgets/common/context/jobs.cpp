#include "widgets/common/context/jobs.h"

#include "editing/thread_priority.h"

#include <QPointer>
#include <QThread>

#include <algorithm>
#include <new>

namespace ks {

struct Jobs::Running {
    QString title;
    QPointer<QObject> owner;
    Handle progress = std::make_shared<Progress>();
    std::function<void()> done;
    Failure failed;
    /// A thread of its own leaves the whole pool to work that spreads over the cores.
    std::unique_ptr<QThread> thread;
    bool completed = false;
    std::optional<QString> error;
};

Jobs::Jobs() = default;

Jobs::~Jobs() {
    cancelAll();
    for (const auto& job : m_running) {
        job->thread->wait();
    }
}

QString Jobs::title() const {
    return isBusy() ? m_running.front()->title : QString();
}

double Jobs::done() const {
    return isBusy() ? m_running.front()->progress->done() : 0;
}

void Jobs::cancelAll() {
    for (const auto& job : m_running) {
        job->progress->cancel();
    }
}

Jobs::Handle Jobs::start(const QString& title, QObject* owner, std::function<void(Progress&)> work,
                         std::function<void()> done, Failure failed) {
    Running* job = m_running.emplace_back(std::make_unique<Running>()).get();
    job->title = title;
    job->owner = owner;
    job->done = std::move(done);
    job->failed = std::move(failed);
    job->thread.reset(QThread::create([job, work = std::move(work)] {
        letWindowGoFirst();
        try {
            work(*job->progress);
            job->completed = true;
        } catch (const Cancelled&) {
            job->progress->cancel();
        } catch (const std::bad_alloc&) {
            job->error = tr("%1: there is not enough memory.").arg(job->title);
        } catch (const std::exception& error) {
            job->error = QString::fromUtf8(error.what());
        }
    }));
    connect(job->thread.get(), &QThread::finished, this, [this, job] { finish(job); });
    Handle handle = job->progress;
    job->thread->start();
    emit changed();
    return handle;
}

void Jobs::letGoOf(std::shared_ptr<void> result) {
    m_freeing.start([last = std::make_shared<std::shared_ptr<void>>(std::move(result))] {
        letWindowGoFirst();
        last->reset();
    });
}

void Jobs::finish(const Running* job) {
    const auto found = std::ranges::find(m_running, job, &std::unique_ptr<Running>::get);
    const std::unique_ptr<Running> ended = std::move(*found);
    m_running.erase(found);
    ended->thread->wait();
    if (ended->owner && !ended->progress->isCancelled()) {
        if (ended->completed) {
            try {
                ended->done();
            } catch (const std::exception& error) {
                ended->error = QString::fromUtf8(error.what());
            }
        }
        if (ended->error && ended->failed) {
            ended->failed(*ended->error);
        } else if (ended->error) {
            emit failed(*ended->error);
        }
    }
    emit changed();
}

} // namespace ks
