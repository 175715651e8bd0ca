#pragma once

#include "compile/parallel.h"
#include "project/model/export_settings.h"

#include <QPoint>
#include <QSize>

#include <span>
#include <vector>

namespace ks {

struct PageLayout {
    struct Spot {
        int page = 0;
        /// The picture's top-left corner, inside its extrusion.
        QPoint at;
    };
    /// There is always at least one.
    std::vector<QSize> pages;
    /// One for each picture.
    std::vector<Spot> spots;
};

/// The longest side that a picture may have.
int largestPictureOnPage(const AtlasSettings& settings);

/// Places pictures, never turned, on pages as few and small as it can find. The same input always
/// gives the same layout. No picture may be empty or too large. Throws Error for too many pages.
PageLayout layOutPages(std::span<const QSize> pictures, const AtlasSettings& settings,
                       ProgressShare progress);

/// The share of the pages that the pictures cover.
double occupancy(std::span<const QSize> pictures, const PageLayout& layout);

} // namespace ks
