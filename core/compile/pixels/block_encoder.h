#pragma once

#include "compile/parallel.h"
#include "runtime/pixels/page_format.h"

#include <QByteArray>
#include <QImage>

namespace ks {

/// Some cutouts of one page that are coded together.
struct BlockSource {
    QImage page;
    std::vector<runtime::PageRect> cutouts;
    /// Where each cutout lies in its untrimmed frame.
    std::vector<QPoint> trims;
};

struct BlockEffort {
    /// Every way is tried at this zstd level, and the best `finalists` again at `zstdLevel`.
    int trialLevel = 7;
    std::size_t finalists = 4;
    int zstdLevel = 19;
    /// Also tries the method that is smallest but slow to decode.
    bool modelled = false;
    /// Tries the ways on a small part of the block only, and mirrors no cutout.
    bool triesSample = false;
};

/// What runtime::decodeBlock reads, by whichever method and arrangement come out smallest.
QByteArray encodeBlock(const BlockSource& source, BlockEffort effort, ProgressShare progress);

} // namespace ks
