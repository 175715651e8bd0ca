#pragma once

#include "compile/preview.h"
#include "editing/playback.h"
#include "project/time/loop.h"
#include "project/time/timeline.h"

namespace ks {

/// What the preview is to show of a project.
struct PreviewRequest {
    Id subject = kNoId;
    /// Played as a clip when there is no subject.
    std::vector<Id> frames;
    bool flipped = false;
    bool showsMounts = false;
    QSet<Id> soloed;
    std::vector<FiredPlay> fired;
    Appearance appearance;
    /// Saves swapping the same colours for each scene. May be null.
    Recolorer* recolorer = nullptr;
    /// What Try has done to the subject.
    std::vector<ScriptedCall> calls;
};

/// One version of a project, compiled and on a stage. Playback makes a new one after each edit.
class PreviewScene {
public:
    /// `known` may hold the times of the subject and all that it uses, to save working them out.
    PreviewScene(Project project, const ArtLibrary& art, PreviewRequest request,
                 std::shared_ptr<const Timeline> known = {});

    const QString& error() const { return m_error; }
    const Preview* preview() const { return m_stage ? &m_preview : nullptr; }
    const Timeline* timeline() const { return m_stage ? m_timeline.get() : nullptr; }
    /// The open clip, or the one that stands for the frames. Null for anything else.
    const Clip* clip() const;
    Ticks duration() const { return durationOf(m_request.subject); }
    Ticks durationOf(Id playable) const;
    Ticks length();
    const std::vector<ShownPose>& poses();

    /// Goes on with the calls. None may be earlier than the last time that was asked for.
    void addCalls(std::span<const ScriptedCall> calls);
    /// Replaces them all, without compiling again.
    void setCalls(std::span<const ScriptedCall> calls);

    // Each gives null or nothing when there is nothing to show.

    Stage* stageAt(Ticks time);
    const std::vector<StageActor>& actorsAt(Ticks time);
    std::unique_ptr<Stage> makeStage(bool leadSurvives = false) const;
    /// The events after `from` and up to `to`; those at `from` too if `inclusive`.
    std::vector<StageEvent> play(Ticks from, Ticks to, bool inclusive);
    std::optional<ks_actor_state> leadAt(Ticks time);

private:
    void addFramesClip();
    Id addMounts();
    void writeScript(Id mounts);
    QSet<Id> silencedNodes() const;
    Ticks lengthOnStage(Loop loop) const;
    std::vector<ShownPose> everyPose();

    Project m_project;
    PreviewRequest m_request;
    std::shared_ptr<const Timeline> m_timeline;
    Preview m_preview;
    StageScript m_script;
    std::unique_ptr<Stage> m_stage;
    QString m_error;
    bool m_hasFacings = false;
    std::vector<StageActor> m_actors;
    std::optional<Ticks> m_actorsTime;
    std::optional<Ticks> m_length;
    std::optional<std::vector<ShownPose>> m_poses;
};

} // namespace ks
