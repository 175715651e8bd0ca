#include "compile/parallel.h"

#include <QScopedValueRollback>
#include <QSemaphore>
#include <QThreadPool>

#include <mutex>
#include <optional>

namespace ks {
namespace {

/// That of the outermost call which this thread works for. Qt paints with the global pool, so the
/// window would wait for any long work there.
thread_local QThreadPool* sharedPool = nullptr;

} // namespace

void forEachInParallel(std::size_t count, ProgressShare progress,
                       const std::function<void(std::size_t)>& work) {
    std::optional<QThreadPool> ownPool;
    if (sharedPool == nullptr) {
        ownPool.emplace().setMaxThreadCount(QThreadPool::globalInstance()->maxThreadCount());
    }
    QThreadPool* pool = ownPool ? &*ownPool : sharedPool;
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::size_t done = 0;
    std::exception_ptr failure;
    const auto takeWork = [&] {
        const QScopedValueRollback joined(sharedPool, pool);
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index);
                const std::scoped_lock lock(mutex);
                progress.report(double(++done) / double(count));
            }
        } catch (...) {
            next = count;
            const std::scoped_lock lock(mutex);
            failure = failure ? failure : std::current_exception();
        }
    };
    // Only idle threads join in, so a call from within the pool cannot wait for itself.
    QSemaphore ended;
    int helpers = 0;
    while (std::size_t(helpers) + 1 < count && pool->tryStart([&] {
        takeWork();
        ended.release();
    })) {
        ++helpers;
    }
    takeWork();
    ended.acquire(helpers);
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace ks
