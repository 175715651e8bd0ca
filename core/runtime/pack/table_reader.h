#pragma once

#include "runtime/pack/container.h"
#include "runtime/pack/tables.h"

namespace ks::runtime {

/// Decodes the columns. What the values mean is left to validate().
Refusal readTables(Bytes bytes, Tables& tables);

} // namespace ks::runtime
