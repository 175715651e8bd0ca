#include "compile/parallel.h"

#include <QSemaphore>
#include <QThreadPool>

#include <mutex>

namespace ks {

void forEachInParallel(std::size_t count, ProgressShare progress,
                       const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::size_t done = 0;
    std::exception_ptr failure;
    const auto takeWork = [&] {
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
    while (std::size_t(helpers) + 1 < count && QThreadPool::globalInstance()->tryStart([&] {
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
