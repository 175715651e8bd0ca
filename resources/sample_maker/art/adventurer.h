#pragma once

#include "resources/sample_maker/art/wardrobe.h"

#include <optional>

namespace ks::samples {

inline constexpr QSize kAdventurerCell(40, 40);
/// Between the feet.
inline constexpr QPoint kAdventurerOrigin(20, 34);
/// The rows of a sheet: up, left, down and right.
inline constexpr std::array kAdventurerFacings{270, 180, 90, 0};
/// From back to front. The body hides what is behind it in any layer.
inline constexpr std::array kAdventurerSlots{"body", "shirt", "cape", "hat", "weapon"};

/// A pose that can be seen from any side. Lengths are in pixels.
struct Stance {
    /// How far the body sinks, and how far it leans forward.
    int bob = 0;
    int lean = 0;
    /// How far the right foot is ahead, and the left one behind.
    int stride = 0;
    /// Of the right foot and the left.
    std::array<int, 2> lift{};
    /// How far the cape flies, and the phase of its hem in sixths of a turn.
    int flare = 0;
    int wave = 0;
    bool eyesShut = false;
    /// Where the weapon points, from the facing, in a multiple of 45 degrees. Unset is at rest.
    std::optional<int> swing;
    /// The width of the arc that it leaves.
    int smear = 0;
};

std::vector<Stance> idleStances();
std::vector<Stance> walkStances();
std::vector<Stance> runStances();
std::vector<Stance> attackStances();
std::vector<Stance> hitStances();

struct Figure {
    /// One for each slot, twice as wide and as high as the cell that lies in its middle.
    std::array<QImage, kAdventurerSlots.size()> layers;
    /// These are from the origin. `blade` is empty unless the weapon leaves an arc.
    QPoint head;
    QPoint hand;
    QPoint foot;
    QRect blade;
};

Figure adventurer(const Stance& stance, int facing, const Wardrobe& wardrobe);
/// The cell in the middle of a layer.
QImage middleCell(const QImage& layer);

} // namespace ks::samples
