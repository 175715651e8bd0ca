#include "compile/footage/shoot.h"

#include "compile/footage/last_act.h"
#include "compile/footage/piece_loop.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "project/time/loop.h"
#include "project/time/time_text.h"
#include "render/raster.h"
#include "render/stage_end.h"
#include "runtime/limits.h"
#include "runtime/pack/pack.h"

#include <cmath>

namespace ks {
namespace {

struct ShootRange {
    Ticks from = 0;
    Ticks to = 0;
    /// The picture after the last would be the first again.
    bool closes = false;
};

Loop loopOf(Shoot& shoot, const LastAct& act, Ticks from) {
    const std::vector<ScriptedPlay>& plays = shoot.script.plays;
    const runtime::Node& subject = *act.root;
    const runtime::Node& lowest =
        plays.size() > 1 ? rootNamed(*shoot.stage.pack().pack, plays.front().name) : subject;
    Loop loop = Loop{.period = findLoop(lowest).period}.with(findLoop(subject), act.start);
    loop.period = std::min(loop.period > 0 ? loop.period : kTicksPerSecond, kLongestTime);
    const bool hasPieces = subject.offspring.mostPieces + lowest.offspring.mostPieces > 0;
    return hasPieces ? withPieces(loop, shoot.stage, from) : loop;
}

ShootRange loopRange(const Loop& loop, Ticks from) {
    const Ticks period = loop.period;
    if (loop.intro > from) {
        const Ticks end = addTicks(addTicks(loop.intro, loop.warmUp), period);
        return {from, end};
    }
    const Ticks passes = (std::min(loop.warmUp, kLongestTime) + period - 1) / period;
    from = addTicks(from, multiplyTicks(period, passes));
    return {from, addTicks(from, period), true};
}

void requireFewPictures(double count) {
    if (count > limits::kFrames) {
        throw Error(CoreText::tr("That would be more than %n pictures. Choose a shorter time or a "
                                 "lower frame rate.",
                                 nullptr, limits::kFrames));
    }
}

std::vector<Ticks> stepTimes(const runtime::Flipbook& clip, const ShootRange& range) {
    const Ticks end = std::min(range.to, clip.duration);
    std::vector<Ticks> times{range.from};
    for (Ticks cycle = range.from / clip.cycleDuration * clip.cycleDuration; cycle < end;
         cycle += clip.cycleDuration) {
        for (const runtime::Flipbook::Beat& beat : clip.cycle) {
            if (const Ticks time = cycle + beat.start; time > range.from && time < end) {
                times.push_back(time);
            }
        }
        requireFewPictures(double(times.size()));
    }
    times.push_back(range.to);
    return times;
}

std::vector<Ticks> evenTimes(double frameRate, const ShootRange& range) {
    const Ticks length = range.to - range.from;
    double count = toSeconds(length) * frameRate;
    requireFewPictures(count);
    // A loop is cut into equal parts, since a short last picture would show as a hitch.
    count = range.closes ? std::max(1.0, std::round(count)) : count;
    std::vector<Ticks> times{range.from};
    for (int picture = 1; picture < count - 1e-6; ++picture) {
        times.push_back(range.from + roundTicks(double(length) * picture / count));
    }
    times.push_back(range.to);
    return times;
}

} // namespace

QString renderSettingsProblem(const RenderSettings& settings) {
    if (!(settings.scale >= kLeastRenderScale && settings.scale <= kMostRenderScale)) {
        return CoreText::tr("The scale must be from %1 to %2.")
            .arg(kLeastRenderScale)
            .arg(kMostRenderScale);
    }
    if (settings.frameRate && !(settings.frameRate > 0 && settings.frameRate <= kMostRenderRate)) {
        return CoreText::tr("The frame rate must be above 0 and at most %1.").arg(kMostRenderRate);
    }
    return {};
}

Shoot planShoot(const Performance& performance, const RenderSettings& settings) {
    const double frameRate = settings.frameRate.value_or(performance.frameRate());
    if (const QString problem = renderSettingsProblem(settings); !problem.isEmpty()) {
        throw Error(problem);
    }
    StageScript script{.seed = performance.seed,
                       .outfit = performance.outfit,
                       .facing = settings.facing,
                       .calls = performance.calls};
    if (!performance.beneath.isEmpty()) {
        script.plays.push_back({performance.beneath.toStdString()});
    }
    script.plays.push_back({performance.name.toStdString(), int(script.plays.size())});
    Shoot shoot{script, Stage(performance.pack, script)};
    const LastAct act = findLastAct(shoot.stage, script);
    const Ticks duration = act.end;
    shoot.loops = duration == kEndless;
    ShootRange range{settings.from, settings.to.value_or(0)};
    if (!settings.to && shoot.loops) {
        range = loopRange(loopOf(shoot, act, range.from), range.from);
    } else if (!settings.to) {
        const Ticks end = whenChildrenEnd(shoot.stage, duration);
        range.to = end > 0 ? end : fromSeconds(1 / frameRate);
    }
    if (const auto gone =
            settings.to ? std::nullopt : whenLastSpriteGoes(shoot.stage, range.to, !shoot.loops)) {
        range = {settings.from, *gone};
        shoot.eventsEnd = shoot.loops ? *gone : std::max(*gone, duration);
        shoot.loops = false;
    }
    if (range.from < 0 || range.to <= range.from || range.to > kLongestTime) {
        throw Error(CoreText::tr("There is nothing to draw from %1 to %2.")
                        .arg(formatTime(range.from, performance.frameRate()),
                             formatTime(range.to, performance.frameRate())));
    }
    const runtime::Flipbook* clip = performance.clip();
    const bool ownSteps =
        performance.changesOnlyAtSteps() && !clip->cycle.empty() && !settings.frameRate;
    shoot.times = ownSteps ? stepTimes(*clip, range) : evenTimes(frameRate, range);
    return shoot;
}

QRect pixelBounds(const ks_view& list, double scale) {
    if (list.quad_count == 0) {
        return {};
    }
    const QRectF bounds = QTransform::fromScale(scale, scale).mapRect(quadBounds(list));
    constexpr double kFarthest = 10 * limits::kMagnitude;
    if (!(std::abs(bounds.x()) + std::abs(bounds.y()) + bounds.width() + bounds.height() <
          kFarthest)) {
        throw Error(CoreText::tr("The animation reaches too far to be drawn."));
    }
    // Rounding errors of a turn must not add an empty row.
    constexpr double kSlack = 0.01;
    return bounds.adjusted(kSlack, kSlack, -kSlack, -kSlack).toAlignedRect();
}

void requireDrawable(QSize size, const QString& what) {
    if (std::max(size.width(), size.height()) > limits::kPictureSide) {
        throw Error(CoreText::tr("\"%1\" would be %2 x %3 pixels, but the limit is %4 x %4.")
                        .arg(what, QString::number(size.width()), QString::number(size.height()),
                             QString::number(limits::kPictureSide)));
    }
}

} // namespace ks
