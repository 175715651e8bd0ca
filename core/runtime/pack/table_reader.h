#pragma once

#include "runtime/pack/container.h"
#include "runtime/pack/tables.h"

namespace ks::runtime {

/// Decodes the tables and checks every count, index and range, so that later code can trust them.
/// The shape of the node trees is checked when they are linked.
Refusal readTables(const Sections& sections, Tables& tables);

} // namespace ks::runtime
