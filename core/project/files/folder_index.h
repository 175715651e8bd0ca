#pragma once

#include <QHash>
#include <QString>

#include <mutex>

namespace ks {

/// Finds names in folders, and lists each folder only once. It goes stale, so keep one only for
/// one task. Threads may share it.
class FolderIndex {
public:
    /// The entry of `folder` that has this name, in any letter case and either Unicode form. Empty
    /// if there is none.
    QString entryLike(const QString& folder, const QString& name);

private:
    std::mutex m_mutex;
    /// For each folder, its entries by their loose spelling.
    QHash<QString, QHash<QString, QString>> m_entries;
};

} // namespace ks
