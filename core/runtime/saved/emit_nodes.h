#pragma once

#include "runtime/saved/layout.h"
#include "runtime/world/catalog.h"

/// A saved world knows an Emit node by its id, or else by its place among its fellows.
namespace ks::runtime {

SavedEmitter describeEmitter(const Catalog& catalog, std::int32_t node);

/// Its number, or kLost if it has gone or no longer throws anything off.
std::int32_t findEmitter(const Catalog& catalog, const SavedEmitter& saved);

} // namespace ks::runtime
