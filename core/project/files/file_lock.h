#pragma once

#include <QLockFile>

namespace ks {

/// Takes the lock unless a running program holds it. What a dead one left is cleared away, whatever
/// it holds and whichever computer wrote it. It also succeeds where no lock can be made, as in a
/// read-only folder.
bool takeUnlessInUse(QLockFile& lock);

/// While it lives, no other Kinesprite saves the project. Hold it from reading or comparing the
/// file until the save is done.
class ProjectLock {
public:
    /// Waits for another writer, and throws Error if that takes too long.
    explicit ProjectLock(const QString& path);

private:
    QLockFile m_lock;
};

} // namespace ks
