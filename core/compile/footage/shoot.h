#pragma once

#include "compile/footage/performance.h"
#include "render/stage.h"

namespace ks {

inline constexpr double kLeastRenderScale = 0.01;
inline constexpr double kMostRenderScale = 64;
inline constexpr double kMostRenderRate = 1000;

/// Why the scale or frame rate cannot be used; empty if they can.
QString renderSettingsProblem(const RenderSettings& settings);

/// One clip, animation or character on a Stage, and the moments at which to take its pictures.
struct Shoot {
    StageScript script;
    Stage stage;
    /// When each picture starts, and lastly when the last one ends.
    std::vector<Ticks> times;
    /// Whether the subject never ends.
    bool loops = false;
    /// Until when it may send events after its last sprite has gone, or 0.
    Ticks eventsEnd = 0;
};

/// The subject, scale and background of the settings play no part. Throws Error for a
/// range or frame rate that gives no pictures, or too many.
Shoot planShoot(const Performance& performance, const RenderSettings& settings);

/// The whole pixels that the quads touch once the world is scaled. Throws Error if they lie too
/// far out.
QRect pixelBounds(const ks_view& list, double scale);

/// Throws Error, naming `what`, if a picture of this size would be past the limit.
void requireDrawable(QSize size, const QString& what);

} // namespace ks
