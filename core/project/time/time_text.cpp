#include "project/time/time_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ks {
namespace {

QString withoutTrailingZeros(double value, int decimals) {
    QString text = QString::number(value, 'f', decimals);
    while (text.endsWith('0')) {
        text.chop(1);
    }
    if (text.endsWith('.')) {
        text.chop(1);
    }
    return text;
}

double ticksPerUnit(TimeUnit unit, int frameRate) {
    switch (unit) {
    case TimeUnit::Milliseconds:
        return kTicksPerMillisecond;
    case TimeUnit::Seconds:
        return kTicksPerSecond;
    case TimeUnit::Frames:
        break;
    }
    return static_cast<double>(kTicksPerSecond) / std::max(frameRate, 1);
}

TimeUnit unitNamed(QStringView name, TimeUnit bareUnit) {
    if (name.isEmpty()) {
        return bareUnit;
    }
    if (name.front().toLower() == 'm') {
        return TimeUnit::Milliseconds;
    }
    return name.front().toLower() == 's' ? TimeUnit::Seconds : TimeUnit::Frames;
}

} // namespace

Ticks frameTicks(double count, int frameRate) {
    return roundTicks(count * ticksPerUnit(TimeUnit::Frames, frameRate));
}

Ticks stepTimeAt(double framesPerSecond) {
    return roundTicks(static_cast<double>(kTicksPerSecond) / framesPerSecond);
}

std::optional<Ticks> parseTime(const QString& text, int frameRate, TimeUnit bareUnit) {
    static const QRegularExpression kPattern(
        R"(^\s*+([0-9]++(?:[.,][0-9]*+)?|[.,][0-9]++)\s*+(?:/\s*+([0-9]++))?\s*+)"
        R"((ms|s|secs?|seconds?|f|frames?|fps)?\s*+$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = kPattern.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    bool isNumber = false;
    const double count = match.captured(1).replace(',', '.').toDouble(&isNumber);
    const double divisor = match.capturedLength(2) > 0 ? match.capturedView(2).toDouble() : 1;
    if (!isNumber || divisor <= 0) {
        return std::nullopt;
    }
    const bool isRate = match.capturedView(3).compare(u"fps", Qt::CaseInsensitive) == 0;
    if (isRate && count == 0) {
        return std::nullopt;
    }
    const TimeUnit unit = unitNamed(match.capturedView(3), bareUnit);
    const Ticks time = isRate ? stepTimeAt(count / divisor)
                              : roundTicks(count * (ticksPerUnit(unit, frameRate) / divisor));
    return time == kEndless ? std::nullopt : std::optional(time);
}

QString formatTime(Ticks time, int frameRate) {
    if (time != kEndless && time % kTicksPerMillisecond != 0) {
        const double frames = static_cast<double>(time) / ticksPerUnit(TimeUnit::Frames, frameRate);
        if (frameTicks(std::round(frames), frameRate) == time) {
            return formatTime(time, frameRate, TimeUnit::Frames);
        }
    }
    return shownTime(time, frameRate, false);
}

QString shownTime(Ticks time, int frameRate, bool countsFrames) {
    return formatTime(time, frameRate,
                      countsFrames             ? TimeUnit::Frames
                      : time < kTicksPerSecond ? TimeUnit::Milliseconds
                                               : TimeUnit::Seconds);
}

QString formatTime(Ticks time, int frameRate, TimeUnit unit) {
    if (time == kEndless) {
        return QStringLiteral("\u221e");
    }
    const double count = static_cast<double>(time) / ticksPerUnit(unit, frameRate);
    if (unit == TimeUnit::Seconds) {
        return withoutTrailingZeros(count, 3) + 's';
    }
    return withoutTrailingZeros(count, 2) + (unit == TimeUnit::Frames ? "f" : "ms");
}

QString exactTime(Ticks time) {
    if (time % kTicksPerMillisecond == 0) {
        return time < kTicksPerSecond ? QString::number(time / kTicksPerMillisecond) + "ms"
                                      : formatTime(time, 1, TimeUnit::Seconds);
    }
    const Ticks divisor = std::gcd(time, kTicksPerSecond);
    if (kTicksPerSecond / divisor <= 1000) {
        return QStringLiteral("%1/%2s").arg(time / divisor).arg(kTicksPerSecond / divisor);
    }
    // A tick is 0.0000014 ms, so six decimals always lead back to it.
    return withoutTrailingZeros(static_cast<double>(time) / kTicksPerMillisecond, 6) + "ms";
}

} // namespace ks
