#pragma once

#include "formats/import/art_content.h"
#include "formats/import/reading/art_file.h"

#include <span>

namespace ks::art {

/// Lays frames out in rows, in their order. Refuses the file if no sheet can hold them.
std::vector<QRect> layOutFrames(const ArtFile& file, std::span<const QSize> sizes);
QSize sizeToHold(std::span<const QRect> places);

/// Numbered frames of one size, without a picture yet; a FrameStore makes that.
ArtContent blankFlipbook(const ArtFile& file, ArtKind kind, QSize size, std::int64_t count);

/// A GIF, APNG or WebP animation, likewise; a plain picture if it has only one.
/// It plays `passes` times, or for ever if that is 0.
ArtContent blankAnimation(const ArtFile& file, QSize size, std::span<const Ticks> durations,
                          std::int64_t passes);

ArtContent stillContent(const QImage& picture);

/// A clip of the frames `first` to `last`, with their own durations.
Clip clipOfRange(const QString& name, std::size_t first, std::size_t last);

} // namespace ks::art
