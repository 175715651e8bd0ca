#pragma once

#include "project/model/sheet.h"
#include "slicing/ink.h"

#include <optional>

namespace ks {

/// The grid that evenly spaced lines of one colour draw across the picture, if there is one.
std::optional<Grid> findDrawnGrid(const Ink& ink);

} // namespace ks
