#pragma once

#include "runtime/ticks.h"

#include <QString>

#include <optional>

namespace ks {

enum class TimeUnit : std::uint8_t { Milliseconds, Seconds, Frames };

/// The time of `count` frames at `frameRate` a second.
Ticks frameTicks(double count, int frameRate);
/// How long each step lasts at that rate, which is above 0.
Ticks stepTimeAt(double framesPerSecond);

/// Reads "50ms", "0.4s", "0,4 s", "3f", "1/60s" or "20fps". A number alone is in `bareUnit`.
/// Gives nothing for other text, a negative time or an endless one.
std::optional<Ticks> parseTime(const QString& text, int frameRate,
                               TimeUnit bareUnit = TimeUnit::Milliseconds);

/// For people: "50ms", "1.5s" from a second on, "3f" where only frames are whole, and the
/// infinity sign for kEndless. It may round.
QString formatTime(Ticks time, int frameRate);
/// The same in a given unit.
QString formatTime(Ticks time, int frameRate, TimeUnit unit);

/// As the editor shows it: in frames if its ruler counts those, and else never.
QString shownTime(Ticks time, int frameRate, bool countsFrames);
/// For files: "50ms", "1.5s" or "1/60s", which parseTime reads back exactly at any frame rate.
QString exactTime(Ticks time);

} // namespace ks
