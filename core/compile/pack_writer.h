#pragma once

#include "compile/skin_sheets.h"
#include "runtime/region.h"

#include <QByteArray>
#include <QSize>

namespace ks {

/// Where a pack's frames lie.
struct PackLayout {
    struct Page {
        QSize size;
        /// What runtime::decodePage reads. Empty in a preview, whose pages are the sheets.
        QByteArray pixels;
    };
    std::vector<Page> pages;
    /// One for each frame of the project, sheet by sheet, and then for each of the skins'.
    std::vector<runtime::Region> regions;
    SkinFrames skinFrames;
};

/// The bytes of a pack for a game.
/// Throws Error for a broken link, a cycle or anything past a limit.
QByteArray writePack(const Project& project, const PackLayout& layout);

} // namespace ks
