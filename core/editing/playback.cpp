#include "editing/playback.h"

#include "editing/document.h"
#include "editing/preview_scene.h"
#include "editing/trial.h"
#include "project/art/recolorer.h"
#include "project/queries/character_signals.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "project/time/clip_time.h"
#include "project/time/rounding.h"
#include "runtime/limits.h"

#include <algorithm>
#include <utility>

namespace ks {
namespace {

constexpr int kTickMilliseconds = 16;
constexpr double kSlowestPreview = 0.01;
constexpr double kFastestPreview = 100;
constexpr int kMostNodesToPlayThrough = 500;

/// The frames to show when nothing is open.
std::vector<Id> framesToShow(const Selection& selection, const Project& project) {
    if (selection.subject != kNoId) {
        return {};
    }
    const Sheet* sheet = findSheet(project, selection.sheet);
    return selection.frames.empty() && sheet ? frameIds(*sheet) : selection.frames;
}

/// The moves of the open character. Null if something else is open, or it has none.
const RecordedMoves* movesOf(const Trial& trial, Id open) {
    return open == trial.character() && !trial.moves().isEmpty() ? &trial.moves() : nullptr;
}

} // namespace

Playback::Playback(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_recolorer(std::make_unique<Recolorer>()),
      m_trial(std::make_unique<Trial>()) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(kTickMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const qint64 nanoseconds = m_clock.nsecsElapsed();
        m_clock.start();
        advance(fromSeconds(static_cast<double>(nanoseconds) / 1e9));
    });
    const auto refresh = [this] {
        m_scene.reset();
        followDocument();
        invalidate();
    };
    connect(&document, &Document::projectChanged, this, refresh);
    connect(&document, &Document::artChanged, this, refresh);
    connect(&document, &Document::selectionChanged, this, &Playback::followDocument);
    connect(&document, &Document::opened, this, [this] {
        m_flipped = false;
        m_showsMounts = false;
        setAutoKeys(false);
        setAppearance({});
        *m_trial = {};
        followDocument();
        changeSubject();
    });
    followDocument();
}

Playback::~Playback() = default;

void Playback::followDocument() {
    const Selection& selection = m_document.selection();
    if (m_open == m_trial->character()) {
        m_trial->setLeftAt(m_time);
    }
    if (const Character* character = findCharacter(m_document.project(), selection.subject)) {
        m_trial->follow(character->id,
                        stanceOf(*m_document.openTimeline(), m_document.art(), character->id),
                        inputNames(*character).contains(movement::kJumps));
    }
    std::vector<Id> frames = framesToShow(selection, m_document.project());
    if (selection.subject != m_open || frames != m_shownFrames) {
        m_open = selection.subject;
        m_shownFrames = std::move(frames);
        changeSubject();
    }
}

void Playback::changeSubject() {
    m_lastLength.reset();
    m_loopRange.reset();
    m_soloed.clear();
    m_fired.clear();
    m_time = movesOf(*m_trial, m_open) ? m_trial->leftAt() : 0;
    m_eventsPending = true;
    changeScript();
    if (std::exchange(m_isTrying, false)) {
        emit tryingChanged(false);
    }
    emit timeChanged(m_time);
    emit jumped();
}

void Playback::changeScript() {
    invalidate();
    emit optionsChanged();
}

void Playback::invalidate() {
    m_scene.reset();
    emit previewChanged();
}

PreviewScene& Playback::scene() {
    if (!m_scene) {
        Project project = m_document.project();
        try {
            if (m_draft) {
                m_draft(project);
            }
        } catch (const Error&) {
            // The edit itself will say why it is refused.
            project = m_document.project();
        }
        const RecordedMoves* moves = movesOf(*m_trial, m_open);
        m_scene = std::make_unique<PreviewScene>(
            std::move(project), m_document.art(),
            PreviewRequest{m_open, m_shownFrames, m_flipped, m_showsMounts, m_soloed, m_fired,
                           m_appearance, m_recolorer.get(),
                           moves ? moves->calls() : std::vector<ScriptedCall>()},
            m_draft ? nullptr : m_document.openTimeline());
    }
    return *m_scene;
}

Ticks Playback::duration() {
    return scene().duration();
}

Ticks Playback::startForNewNode() const {
    const Ticks frame = kTicksPerSecond / m_document.project().frameRate;
    return isPlaying() ? 0 : roundToMultiple(m_time, frame);
}

bool Playback::isInHeavyGesture() {
    return m_document.isInGesture() && timeline() &&
           timeline()->root(m_open).nodes > kMostNodesToPlayThrough;
}

Ticks Playback::length() {
    if (const RecordedMoves* moves = movesOf(*m_trial, m_open)) {
        return moves->end();
    }
    if (!m_lastLength || !isInHeavyGesture()) {
        m_lastLength = scene().length();
    }
    return *m_lastLength;
}

TimeRange Playback::playedRange() {
    const RecordedMoves* moves = movesOf(*m_trial, m_open);
    return m_loopRange.value_or(TimeRange{moves ? moves->start() : 0, length()});
}

void Playback::play() {
    if (isPlaying()) {
        return;
    }
    const TimeRange range = playedRange();
    if (!m_isTrying && (m_time < range.start || m_time >= range.end - 1)) {
        startOver(range.start);
    }
    m_clock.start();
    m_timer.start();
    emit playingChanged(true);
}

void Playback::pause() {
    if (isPlaying()) {
        m_timer.stop();
        emit playingChanged(false);
    }
}

void Playback::togglePlaying() {
    if (isPlaying()) {
        pause();
    } else {
        play();
    }
}

void Playback::seek(Ticks time) {
    m_eventsPending = true;
    const RecordedMoves& moves = m_trial->moves();
    setTime(m_isTrying || movesOf(*m_trial, m_open) ? std::clamp(time, moves.start(), moves.end())
                                                    : std::clamp<Ticks>(time, 0, kLongestTime));
    emit jumped();
}

void Playback::setTime(Ticks time) {
    if (time != m_time) {
        m_time = time;
        emit timeChanged(time);
    }
}

void Playback::step(int count) {
    pause();
    seek(steppedTime(count));
}

Ticks Playback::steppedTime(int count) {
    const TimeRange range = playedRange();
    const Clip* clip = scene().clip();
    if (clip && !clip->steps.empty() && range.end > range.start) {
        const std::int64_t first = playedStepAt(*clip, range.start);
        const std::int64_t steps = playedStepAt(*clip, range.end - 1) - first + 1;
        const std::int64_t now = playedStepAt(*clip, std::min(m_time, duration() - 1));
        return playedStepStart(*clip, first + ((now - first + count) % steps + steps) % steps);
    }
    const Ticks frame = kTicksPerSecond / std::max(1, m_document.project().frameRate);
    const Ticks now = count > 0 ? m_time / frame : (m_time + frame - 1) / frame;
    // Keys can be set past the end.
    const Ticks last =
        duration() == kEndless || m_autoKeys ? kLongestTime : std::max(length(), m_time);
    return std::clamp<Ticks>((now + count) * frame, 0, last);
}

void Playback::goToStart() {
    pause();
    seek(playedRange().start);
}

void Playback::goToEnd() {
    pause();
    const Ticks end = playedRange().end;
    const Clip* clip = scene().clip();
    const bool hasSteps = clip && !clip->steps.empty() && end > 0;
    seek(hasSteps ? playedStepStart(*clip, playedStepAt(*clip, end - 1)) : end);
}

void Playback::advance(Ticks elapsed) {
    if (m_isTrying) {
        advanceTrial(addTicks(m_time, roundTicks(static_cast<double>(elapsed) * m_speed)));
        return;
    }
    const TimeRange range = playedRange();
    if (m_time < range.start || m_time > range.end) {
        startOver(range.start);
    }
    const Ticks target = addTicks(m_time, roundTicks(static_cast<double>(elapsed) * m_speed));
    if (target < range.end) {
        playTo(target, false);
        return;
    }
    playTo(range.end, range.end < duration());
    if (!m_loops) {
        pause();
    } else if (range.end > range.start) {
        startOver(range.start);
        playTo(range.start + (target - range.end) % (range.end - range.start), false);
    }
}

/// What starts at the end of a range that cuts the animation short belongs to the part not played.
void Playback::playTo(Ticks time, bool stopsShort) {
    std::vector<StageEvent> events = scene().play(m_time, time, m_eventsPending);
    m_eventsPending = false;
    if (stopsShort) {
        std::erase_if(events, [time](const StageEvent& event) {
            return event.time == time && event.type != KS_EVENT_LOOPED;
        });
    }
    setTime(stopsShort && !m_loops && time > m_time ? time - 1 : time);
    if (!events.empty()) {
        emit eventsPlayed(events);
    }
}

void Playback::startOver(Ticks time) {
    std::vector<FiredPlay> lasting;
    for (const FiredPlay& fired : m_fired) {
        if (scene().durationOf(fired.plays) == kEndless) {
            lasting.push_back({fired.plays, 0});
        }
    }
    if (lasting != m_fired) {
        m_fired = std::move(lasting);
        changeScript();
    }
    m_eventsPending = true;
    setTime(time);
    emit startedOver();
}

int Playback::currentStep() {
    const Clip* clip = scene().clip();
    if (!clip || clip->steps.empty()) {
        return -1;
    }
    const Ticks time = std::min(m_time, clipDuration(*clip) - 1);
    return static_cast<int>(stepOrder(*clip).stepAt(playedStepAt(*clip, time)));
}

void Playback::seekToStep(int step) {
    const Clip* clip = scene().clip();
    if (clip && step >= 0 && step < std::ssize(clip->steps)) {
        // The first pass runs straight through, one way or the other.
        seek(playedStepStart(*clip, stepOrder(*clip).stepAt(step)));
    }
}

Id Playback::currentFrame() {
    const auto lead = scene().leadAt(m_time);
    return lead && lead->frame >= 0 ? preview()->frames[lead->frame] : kNoId;
}

const std::vector<ShownPose>& Playback::poses() {
    return scene().poses();
}

bool Playback::seekToFrame(Id frame) {
    const std::vector<ShownPose>& all = poses();
    const auto pose = std::ranges::find(all, frame, &ShownPose::frame);
    if (pose == all.end()) {
        return false;
    }
    seek(pose->time);
    return true;
}

void Playback::setLoops(bool loops) {
    if (std::exchange(m_loops, loops) != loops) {
        emit optionsChanged();
    }
}

void Playback::setAutoKeys(bool on) {
    if (std::exchange(m_autoKeys, on) != on) {
        emit autoKeysChanged();
    }
}

void Playback::setCountsFrames(bool on) {
    if (std::exchange(m_countsFrames, on) != on) {
        emit timeUnitChanged();
    }
}

void Playback::setLoopRange(std::optional<TimeRange> range) {
    if (range) {
        range = {std::max<Ticks>(range->start, 0), std::min(range->end, limits::kDuration)};
    }
    if (range && range->end <= range->start) {
        range.reset();
    }
    if (std::exchange(m_loopRange, range) != range) {
        emit optionsChanged();
    }
}

void Playback::setSpeed(double speed) {
    if (speed > 0 && speed != m_speed) {
        m_speed = std::clamp(speed, kSlowestPreview, kFastestPreview);
        emit optionsChanged();
    }
}

void Playback::setFlipped(bool flipped) {
    if (std::exchange(m_flipped, flipped) != flipped) {
        changeScript();
    }
}

void Playback::setAppearance(const Appearance& appearance) {
    if (appearance != m_appearance) {
        if (m_isTrying && appearance.facing != m_appearance.facing) {
            m_trial->face(appearance.facing);
        }
        m_appearance = appearance;
        invalidate();
        emit appearanceChanged();
    }
}

void Playback::setSoloed(const QSet<Id>& nodes) {
    if (nodes != m_soloed) {
        m_soloed = nodes;
        changeScript();
    }
}

void Playback::setShowsMounts(bool shows) {
    if (std::exchange(m_showsMounts, shows) != shows) {
        changeScript();
    }
}

void Playback::setDraft(std::function<void(Project&)> draft) {
    if (draft || m_draft) {
        m_draft = std::move(draft);
        invalidate();
    }
}

void Playback::fire(Id plays) {
    m_fired.insert(std::ranges::upper_bound(m_fired, m_time, {}, &FiredPlay::time),
                   {plays, m_time});
    m_eventsPending = true;
    changeScript();
}

void Playback::clearFired() {
    if (!m_fired.empty()) {
        m_fired.clear();
        changeScript();
    }
}

std::optional<ks_actor_state> Playback::lead() {
    return scene().leadAt(m_time);
}

Stage* Playback::stage() {
    return scene().stageAt(m_time);
}

const std::vector<StageActor>& Playback::actors() {
    return scene().actorsAt(m_time);
}

const Preview* Playback::preview() {
    return scene().preview();
}

const Timeline* Playback::timeline() {
    return scene().timeline();
}

std::unique_ptr<Stage> Playback::makeStage(bool leadSurvives) {
    return scene().makeStage(leadSurvives);
}

QString Playback::error() {
    return scene().error();
}

} // namespace ks
