#pragma once

#include "runtime/pack/container.h"
#include "runtime/pack/tables.h"

namespace ks::runtime {

/// Checks every count, index and range, so that later code can trust them.
/// The shape of the node trees is checked when they are linked.
Refusal validate(const Tables& tables);

} // namespace ks::runtime
