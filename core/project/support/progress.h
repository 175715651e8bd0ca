#pragma once

#include <atomic>
#include <exception>

namespace ks {

/// Thrown out of long work once it has been cancelled.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Shared between long work and whoever waits for it, on any threads.
class Progress {
public:
    /// Called by the work, with how much is done within 0..1. Throws Cancelled.
    void report(double done) {
        m_done = done;
        throwIfCancelled();
    }
    void throwIfCancelled() const {
        if (m_cancelled) {
            throw Cancelled();
        }
    }
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    double done() const { return m_done; }

private:
    std::atomic<double> m_done = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace ks
