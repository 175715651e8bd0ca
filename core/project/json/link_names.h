#pragma once

#include "project/json/schema.h"

#include <QHash>

namespace ks {

/// Translates between ids and the names that stand for them in a file.
class LinkNames {
public:
    explicit LinkNames(const Project& project);

    /// The first thing of that kind with the name, or kNoId.
    Id idOf(schema::AsLink kind, const QString& name) const;
    /// Empty unless the name leads back to this id.
    QString nameOf(schema::AsLink kind, Id id) const;

private:
    void add(schema::AsLink kind, Id id, const QString& name);

    std::array<QHash<QString, Id>, 3> m_ids;
    QHash<Id, QString> m_names;
};

} // namespace ks
