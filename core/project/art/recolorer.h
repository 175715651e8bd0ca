#pragma once

#include "project/art/lean_picture.h"
#include "project/model/skin.h"

#include <QCache>

namespace ks {

/// Swaps the colours of pictures, and remembers the latest results. Use it from one thread.
class Recolorer {
public:
    Recolorer();

    /// A colour without alpha also matches the pixels that show it faintly, which stay as faint.
    /// A picture that has none of the colours comes back with its cacheKey().
    LeanPicture swapped(const LeanPicture& picture, const ColorSwaps& swaps);

private:
    QCache<std::pair<qint64, std::size_t>, LeanPicture> m_results;
};

} // namespace ks
