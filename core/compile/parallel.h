#pragma once

#include "project/support/progress.h"

#include <cstddef>
#include <functional>

namespace ks {

/// A share of some long work's progress, so that each stage can count from 0 to 1.
class ProgressShare {
public:
    ProgressShare(Progress& whole) : m_whole(&whole) {}

    ProgressShare part(double from, double to) const {
        ProgressShare share = *this;
        share.m_start = m_start + from * m_size;
        share.m_size = (to - from) * m_size;
        return share;
    }
    /// For work that runs beside other work: it can be cancelled, but its reports do not count.
    ProgressShare silenced() const { return part(0, 0); }
    /// Throws Cancelled.
    void report(double done) const {
        if (m_size > 0) {
            m_whole->report(m_start + done * m_size);
        }
        throwIfCancelled();
    }
    void throwIfCancelled() const { m_whole->throwIfCancelled(); }

private:
    Progress* m_whole;
    double m_start = 0;
    double m_size = 1;
};

/// Calls `work` for each index below `count`, on all cores. Throws what a call threw, or Cancelled.
void forEachInParallel(std::size_t count, ProgressShare progress,
                       const std::function<void(std::size_t)>& work);

} // namespace ks
