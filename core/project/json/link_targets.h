#pragma once

#include "project/json/schema.h"

#include <QHash>
#include <QVarLengthArray>

#include <array>

namespace ks {

/// Finds what a link in a project file means. Two branches that each add something take the same
/// ids, and often the same names, so after a merge a link means the thing on its own side.
class LinkTargets {
public:
    struct Found {
        /// The id of the thing, where it stands in the project; null if there is none.
        const Id* id = nullptr;
        /// Both sides have such a thing, and the link is not surely of either.
        bool isAmbiguous = false;
    };

    struct Side {
        /// -1 for what both sides had from the start.
        int number = -1;
        bool isGuessed = false;
    };

    /// `project` has its ids as the file gave them, and must stay where it is.
    explicit LinkTargets(const Project& project);

    /// `owner` is the id, where it stands, of the item that holds the link, or null.
    /// `link` is a name or an id.
    Found find(schema::AsLink kind, const std::variant<QString, Id>& link, const Id* owner) const;

private:
    struct Target {
        const Id* id = nullptr;
        /// That of its sheet, for a frame.
        const Id* owner = nullptr;
    };
    using Targets = QVarLengthArray<Target, 1>;

    void add(schema::AsLink kind, const QString& name, Target target);

    std::array<QHash<QString, Targets>, 3> m_named;
    std::array<QHash<Id, Targets>, 3> m_numbered;
    /// For each item that was made since the branches parted.
    QHash<const Id*, Side> m_sides;
};

} // namespace ks
