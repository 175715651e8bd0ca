#pragma once

#include <QImage>
#include <QRandomGenerator>

#include <cstdint>
#include <optional>
#include <vector>

/// Sprite sheets of made-up art, whose true frames are known.
namespace ks::test {

enum class Motif : std::uint8_t {
    /// A figure with no gaps.
    Walker,
    /// Loose particles that fly apart.
    Burst,
    /// A hollow ring that grows until it touches its neighbours.
    Ring,
    /// A soft light that swells and fades.
    Glow,
    /// Opaque pictures that fill their cells.
    Tiles,
};

std::vector<QImage> paintMotif(Motif motif, QSize cell, int frames, QRandomGenerator& random);

struct PaintedSheet {
    /// Format_RGBA8888.
    QImage picture;
    std::vector<QRect> frames;
};

struct GridLayout {
    int columns = 1;
    int margin = 0;
    int spacing = 0;
    QRgb background = 0;
    /// Fills the margin and the spacing.
    std::optional<QRgb> lines;
};

/// The frames, which are all of one size, row by row.
PaintedSheet layOutGrid(const std::vector<QImage>& frames, const GridLayout& layout);

/// The frames trimmed and set on shelves, `gap` apart, as a packing tool would.
PaintedSheet packOnShelves(const std::vector<QImage>& frames, int width, int gap);

/// The box around the pixels of `area` that are not fully transparent.
QRect paintedBounds(const QImage& picture, const QRect& area);

} // namespace ks::test
