#pragma once

#include "compile/footage/footage.h"
#include "formats/export/export_job.h"

namespace ks {

/// The delays that an animated format can hold, as counts of its unit.
struct DelayRange {
    Ticks unit = kTicksPerMillisecond;
    /// Browsers play anything of 10 ms or less as 100 ms.
    std::int64_t shortest = 11;
    std::int64_t longest = 65535;
};

/// A picture of some footage, and how many units it stays.
struct HeldPicture {
    std::size_t index = 0;
    std::int64_t delay = 0;
};

/// Joins equal neighbours, skips pictures that would be too brief, and rounds so that the total
/// time stays right.
std::vector<HeldPicture> holdPictures(const Footage& footage, const DelayRange& range,
                                      ProgressShare progress);

/// The bounds of the pixels that differ between two Format_RGBA8888 pictures of one size. At least
/// one pixel, because no format has empty frames.
QRect changedRect(const QImage& before, const QImage& after);

/// The part of a picture that differs from the one before, encoded.
struct PicturePatch {
    QRect rect;
    std::int64_t milliseconds = 0;
    QByteArray bytes;
};

/// The target's footage as patches, encoded on all cores. They start on even pixels, as WebP needs.
std::vector<PicturePatch> encodePatches(const ExportJob& job, QByteArray (*encode)(const QImage&));

} // namespace ks
