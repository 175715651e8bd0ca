#pragma once

#include "project/model/skin.h"
#include "render/stage.h"
#include "runtime/ticks.h"

#include <QElapsedTimer>
#include <QObject>
#include <QSet>
#include <QString>
#include <QTimer>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace ks {

class Document;
class PreviewScene;
class Recolorer;
class Timeline;
class Trial;
struct Preview;
struct Project;

struct TimeRange {
    Ticks start = 0;
    Ticks end = 0;
    bool operator==(const TimeRange&) const = default;
};

/// A clip or animation that was played at the running preview, as a game would.
struct FiredPlay {
    Id plays = kNoId;
    Ticks time = 0;
    bool operator==(const FiredPlay&) const = default;
};

/// A frame that the lead actor shows, and when it first does.
struct ShownPose {
    Id frame = kNoId;
    Ticks time = 0;
};

/// The playhead of the preview. It follows the document's open clip, animation or character, or
/// shows the selected frames when none is open. An edit only marks the preview stale; whoever asks
/// for it next has it compiled, so that happens at most once a repaint.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Document& document, QObject* parent = nullptr);
    ~Playback() override;

    Ticks time() const { return m_time; }
    /// The frame nearest to the playhead, or 0 while that moves.
    Ticks startForNewNode() const;
    /// How long the open thing lasts; may be kEndless.
    Ticks duration();
    /// The span worth showing and playing, always finite: with the children that outlive the
    /// animation, and a few cycles of what is endless.
    Ticks length();

    /// Whether a drag is changing an animation that is too large to play through at each move.
    /// The length then stays as it was, and so should anything else that is found in that way.
    bool isInHeavyGesture();

    bool isPlaying() const { return m_timer.isActive(); }
    /// Starts again from the beginning if the playhead is at the end.
    void play();
    void pause();
    void togglePlaying();
    /// Moves the playhead without reporting events, and without pausing.
    void seek(Ticks time);
    /// Pauses, then moves by steps in a clip, and by frames of the project's rate in an animation.
    void step(int count);
    /// Where step() would go.
    Ticks steppedTime(int count);
    /// These two pause, and respect the loop range.
    void goToStart();
    void goToEnd();
    /// Plays on by that much real time. The clock calls this while playing.
    void advance(Ticks elapsed);

    /// The index into the open clip's steps that shows, or -1.
    int currentStep();
    /// Goes to the first time at which the open clip shows that step.
    void seekToStep(int step);
    /// The frame that the lead actor shows, or kNoId.
    Id currentFrame();
    /// Each frame that the lead actor shows, once, in order of time.
    const std::vector<ShownPose>& poses();
    /// Returns false if the lead actor never shows that frame.
    bool seekToFrame(Id frame);

    bool loops() const { return m_loops; }
    void setLoops(bool loops);
    /// Playing stays within it. Opening something else clears it.
    std::optional<TimeRange> loopRange() const { return m_loopRange; }
    void setLoopRange(std::optional<TimeRange> range);
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    bool isFlipped() const { return m_flipped; }
    void setFlipped(bool flipped);
    /// What the lead actor wears and which way it faces. It stays when something else is opened.
    const Appearance& appearance() const { return m_appearance; }
    void setAppearance(const Appearance& appearance);
    /// The preview's own, for whatever else shows skins on the window's thread.
    Recolorer& recolorer() const { return *m_recolorer; }
    /// Nodes that play alone, with what they hold. Clip nodes still show, so there is a sprite.
    const QSet<Id>& soloed() const { return m_soloed; }
    void setSoloed(const QSet<Id>& nodes);

    /// Hangs on the sockets of an open clip, or of frames, what the project attaches to them.
    void setShowsMounts(bool shows);
    bool showsMounts() const { return m_showsMounts; }
    /// Whether moving, turning, scaling or tinting a sprite sets a key at the playhead.
    bool autoKeys() const { return m_autoKeys; }
    void setAutoKeys(bool on);
    /// Whether times are shown in frames of the project's rate.
    bool countsFrames() const { return m_countsFrames; }
    void setCountsFrames(bool on);
    /// An edit that only the preview shows, such as what a click would do. Empty for none.
    void setDraft(std::function<void(Project&)> draft);

    /// Plays a clip or animation on a higher layer of the lead actor from now on. Seeking replays
    /// it. Once it has ended, it is forgotten when playing starts over.
    void fire(Id plays);
    const std::vector<FiredPlay>& fired() const { return m_fired; }
    void clearFired();

    /// The moves that drive the open character, and the controls that make new ones.
    Trial& trial() const { return *m_trial; }
    /// Whether the keyboard drives the open character. Playing then goes on past what is recorded.
    bool isTrying() const { return m_isTrying; }
    /// Does nothing unless a character is open. Starting goes on from the playhead.
    void setTrying(bool trying);
    /// Forgets the moves after the playhead, and plays on from there with the controls.
    void takeOver();
    /// Forgets all moves.
    void restartTrial();
    /// What playing stays within: the loop range, the moves that are kept, or the whole length.
    TimeRange playedRange();
    /// The lead actor at the playhead, if it is there.
    std::optional<ks_actor_state> lead();

    /// The stage at the playhead, or null when there is nothing to show. Use it at once: an edit
    /// replaces it.
    Stage* stage();
    /// Those of that stage, which are described once for each moment. The same warning holds.
    const std::vector<StageActor>& actors();
    /// What the stage plays, which is only a part of the project. Null whenever stage() is.
    const Preview* preview();
    /// The times of that part. Null whenever stage() is.
    const Timeline* timeline();
    /// A second stage of the same script, to look at other times. Null whenever stage() is.
    std::unique_ptr<Stage> makeStage(bool leadSurvives = false);
    /// Why the project cannot be previewed, or empty.
    QString error();

signals:
    void timeChanged(ks::Ticks time);
    /// The playhead was put somewhere, and did not get there by playing.
    void jumped();
    /// Playing has gone back to the start of what it plays.
    void startedOver();
    void playingChanged(bool playing);
    /// Looping, the loop range, speed, flip, solo, the mounts or the fired plays changed.
    void optionsChanged();
    void appearanceChanged();
    void tryingChanged(bool trying);
    /// Moves were forgotten, so that the preview differs at times that it has already shown.
    void movesChanged();
    void autoKeysChanged();
    void timeUnitChanged();
    /// The stage and the length are stale, after an edit or because something else was opened.
    void previewChanged();
    /// Playing passed these events.
    void eventsPlayed(const std::vector<ks::StageEvent>& events);

private:
    PreviewScene& scene();
    void invalidate();
    void followDocument();
    void changeSubject();
    void changeScript();
    void setTime(Ticks time);
    void playTo(Ticks time, bool stopsShort);
    void startOver(Ticks time);
    void advanceTrial(Ticks time);

    Document& m_document;
    std::unique_ptr<PreviewScene> m_scene;
    QTimer m_timer;
    QElapsedTimer m_clock;
    Id m_open = kNoId;
    std::vector<Id> m_shownFrames;
    Ticks m_time = 0;
    std::optional<Ticks> m_lastLength;
    /// Whether the events at exactly m_time are still to be reported.
    bool m_eventsPending = true;
    bool m_loops = true;
    std::optional<TimeRange> m_loopRange;
    double m_speed = 1;
    bool m_flipped = false;
    Appearance m_appearance;
    std::unique_ptr<Recolorer> m_recolorer;
    QSet<Id> m_soloed;
    bool m_showsMounts = false;
    bool m_autoKeys = false;
    bool m_countsFrames = false;
    std::function<void(Project&)> m_draft;
    std::vector<FiredPlay> m_fired;
    std::unique_ptr<Trial> m_trial;
    bool m_isTrying = false;
};

} // namespace ks
