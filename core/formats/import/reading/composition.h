#pragma once

#include "formats/import/art_content.h"
#include "formats/import/reading/art_file.h"

#include <span>

namespace ks::art {

/// A blank picture with a place for each frame.
struct Composition {
    QImage picture;
    std::vector<QRect> places;
};

/// Lays frames out in rows, in their order. Refuses the file if no picture can hold them.
Composition compose(const ArtFile& file, std::span<const QSize> sizes);

/// Numbered blank frames of one size, for a reader to fill in.
ArtContent blankFlipbook(const ArtFile& file, ArtKind kind, QSize size, std::int64_t count);

/// A GIF, APNG or WebP animation with blank frames; a plain picture if it has only one.
/// It plays `passes` times, or for ever if that is 0.
ArtContent blankAnimation(const ArtFile& file, QSize size, std::span<const Ticks> durations,
                          std::int64_t passes);

ArtContent stillContent(QImage picture);

/// A clip of the frames `first` to `last`, with their own durations.
Clip clipOfRange(const QString& name, std::size_t first, std::size_t last);

} // namespace ks::art
