#pragma once

#include <QSet>
#include <QStringList>

namespace ks {

/// Hands out names that nothing of their kind has yet.
class FreeNames {
public:
    FreeNames() = default;
    explicit FreeNames(const QStringList& taken) : m_taken(taken.begin(), taken.end()) {}

    void reserve(const QString& name) { m_taken.insert(name); }
    bool isTaken(const QString& name) const { return m_taken.contains(name); }
    /// `wanted` if it is free, or else the first free one of "wanted_2", "wanted_3" and so on.
    QString take(const QString& wanted);
    /// "stem_N" with the first free number from `first` on.
    QString takeNumbered(const QString& stem, std::size_t first);

private:
    QSet<QString> m_taken;
    /// Where the last search for each stem ended, so that many equal names cost no more than few.
    QHash<QString, std::size_t> m_searched;
};

} // namespace ks
