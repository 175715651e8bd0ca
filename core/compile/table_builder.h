#pragma once

#include "project/model/project.h"
#include "project/time/timeline.h"
#include "runtime/pack/tables.h"

#include <QSet>

namespace ks {

struct BuiltTables {
    /// Without pages, regions and the frames of skins, which depend on where the pixels are.
    runtime::Tables tables;
    /// The project's id for each row of the node table.
    std::vector<Id> nodes;
};

/// A broken link, or one that is part of a cycle, links to nothing. Nodes in `silenced` are muted.
BuiltTables buildTables(const Project& project, const Timeline& timeline,
                        const QSet<Id>& silenced = {});

} // namespace ks
