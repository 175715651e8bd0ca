#pragma once

#include "project/support/progress.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

namespace ks {

/// Long work off the GUI thread. The status bar shows its progress and a button that cancels it.
class Jobs : public QObject {
    Q_OBJECT

public:
    /// Call cancel() on it to abandon the job.
    using Handle = std::shared_ptr<Progress>;
    using Failure = std::function<void(const QString& message)>;

    Jobs();
    /// Cancels what still runs and waits for it.
    ~Jobs() override;

    /// Calls `work(Progress&)` on another thread, so it must capture values only. Then calls
    /// `done(result)` on the GUI thread, unless the job was cancelled or `owner` is gone.
    /// If the work throws, `failed` gets the message; without it, the window shows the error.
    template <class Work, class Done>
    Handle run(const QString& title, QObject* owner, Work work, Done done, Failure failed = {}) {
        using Result = std::invoke_result_t<Work&, Progress&>;
        if constexpr (std::is_void_v<Result>) {
            return start(title, owner, std::move(work), std::move(done), std::move(failed));
        } else {
            auto result = std::make_shared<std::optional<Result>>();
            return start(
                title, owner,
                [result = result.get(), work = std::move(work)](Progress& progress) mutable {
                    result->emplace(work(progress));
                },
                [this, result, done = std::move(done)]() mutable {
                    done(std::move(**result));
                    letGoOf(std::move(result));
                },
                std::move(failed));
        }
    }

    bool isBusy() const { return !m_running.empty(); }
    /// Of the oldest job that still runs.
    QString title() const;
    double done() const;
    void cancelAll();

signals:
    /// A job started or ended, however it ended.
    void changed();
    void failed(const QString& message);

private:
    struct Running;

    Handle start(const QString& title, QObject* owner, std::function<void(Progress&)> work,
                 std::function<void()> done, Failure failed);
    void finish(const Running* job);
    /// Freeing a large result takes long enough to be felt.
    void letGoOf(std::shared_ptr<void> result);

    std::vector<std::unique_ptr<Running>> m_running;
    QThreadPool m_freeing;
};

} // namespace ks
