#pragma once

#include "project/model/id.h"

#include <vector>

namespace ks {

class Document;

/// Deletes frames whose art has gone, with their steps, as one undo step. It asks nothing.
void removeMissingFrames(Document& document, const std::vector<Id>& frames);

} // namespace ks
