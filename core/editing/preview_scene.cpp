#include "editing/preview_scene.h"

#include "editing/preview_missing.h"
#include "editing/stance.h"
#include "project/edits/mount_edits.h"
#include "project/queries/facings.h"
#include "project/queries/lookup.h"
#include "project/queries/part.h"
#include "project/queries/skins.h"
#include "project/support/error.h"
#include "render/stage_end.h"

#include <algorithm>

namespace ks {
namespace {

/// Layer 0 holds the sprite and layer 1 a bare motion or the mounts. Fired plays take turns above.
constexpr int kFirstFiredLayer = 2;
/// An endless animation shows at least this much, to leave room for composing.
constexpr Ticks kShortestEndlessLength = 2 * kTicksPerSecond;
constexpr Ticks kPoseSampleStep = kTicksPerSecond / 240;
constexpr Ticks kMostPoseSamples = 2400;

} // namespace

PreviewScene::PreviewScene(Project project, const ArtLibrary& art, PreviewRequest request,
                           std::shared_ptr<const Timeline> known)
    : m_project(std::move(project)), m_request(std::move(request)) {
    if (m_request.subject == kNoId && !m_request.frames.empty()) {
        addFramesClip();
    }
    if (m_request.subject == kNoId) {
        return;
    }
    // A part leaves out the skins that have no art for it, and what they cover must not show again.
    m_request.appearance.outfit = wornSkinIds(m_project, m_request.appearance.outfit);
    try {
        const Id mounts = m_request.showsMounts && clip() ? addMounts() : kNoId;
        std::vector<Id> played{m_request.subject, mounts};
        for (const FiredPlay& fired : m_request.fired) {
            played.push_back(fired.plays);
        }
        // So that an edit costs about the same in a project of any size.
        const bool isKnown = known && known->playable(m_request.subject) && mounts == kNoId &&
                             m_request.fired.empty();
        m_timeline = isKnown ? std::move(known)
                             : std::make_shared<Timeline>(partOf(m_project, std::move(played)));
        m_project = m_timeline->project();
        keepWornSkins(m_project, m_request.appearance.outfit);
        ArtLibrary shownArt = art;
        showMissingFrames(m_project, shownArt);
        m_preview = compilePreview(m_project, shownArt, silencedNodes(), m_timeline.get(),
                                   m_request.recolorer);
        writeScript(mounts);
        m_stage = std::make_unique<Stage>(m_preview.pack, m_script);
        m_hasFacings = mostFacings(*m_timeline, m_request.subject) > 0;
        addCalls(std::exchange(m_request.calls, {}));
    } catch (const Error& error) {
        m_error = error.message();
    }
}

void PreviewScene::addFramesClip() {
    Clip frames{.id = m_project.takeId(), .name = uniqueName(m_project, "frames")};
    for (const Id frame : m_request.frames) {
        frames.steps.push_back({.frame = frame});
    }
    m_request.subject = frames.id;
    m_project.clips.emplace_back(std::move(frames));
}

Id PreviewScene::addMounts() {
    Node root{.id = m_project.takeId()};
    for (const QString& socket : socketNames(partOf(m_project, {m_request.subject}))) {
        if (const Node* mount = findMount(m_project, socket)) {
            const auto& attach = std::get<AttachNode>(mount->data);
            const Ticks life = Timeline(partOf(m_project, {attach.plays})).duration(attach.plays);
            root.children.push_back(lastingMount(m_project, attach, life));
        }
    }
    const Id id = m_project.takeId();
    m_project.animations.emplace_back(Animation{id, uniqueName(m_project, "mounts"), root});
    return id;
}

void PreviewScene::writeScript(Id mounts) {
    const auto addPlay = [this](Id plays, int layer, Ticks time) {
        if (const QString name = nameOf(m_project, plays); !name.isEmpty()) {
            m_script.plays.push_back({name.toStdString(), layer, time});
        }
    };
    const Id beneath = m_timeline->clipBeneath(m_request.subject);
    addPlay(beneath, 0, 0);
    addPlay(m_request.subject, beneath == kNoId ? 0 : 1, 0);
    addPlay(mounts, 1, 0);
    int turn = 0;
    for (const FiredPlay& fired : m_request.fired) {
        addPlay(fired.plays, kFirstFiredLayer + turn++ % (KS_LAYERS - kFirstFiredLayer),
                fired.time);
    }
    m_script.flipX = m_request.flipped;
    m_script.facing = m_request.appearance.facing;
    for (const Skin* skin : wornSkins(m_project, m_request.appearance.outfit)) {
        m_script.outfit.push_back(skin->name.toStdString());
    }
}

void PreviewScene::addCalls(std::span<const ScriptedCall> calls) {
    if (!m_stage) {
        return;
    }
    for (ScriptedCall call : calls) {
        // Art with facings turns by them. Other art is flipped, from the way that the artist set.
        if (call.kind == ScriptedCall::Kind::Flip) {
            call.value = m_request.flipped != (call.value != 0 && !m_hasFacings) ? 1 : 0;
        }
        m_stage->addCall(m_script.calls.emplace_back(std::move(call)));
    }
}

void PreviewScene::setCalls(std::span<const ScriptedCall> calls) {
    m_script.calls.clear();
    m_stage = makeStage();
    m_actorsTime.reset();
    addCalls(calls);
}

QSet<Id> PreviewScene::silencedNodes() const {
    const Animation* animation = findAnimation(m_project, m_request.subject);
    if (!animation) {
        return {};
    }
    QSet<Id> heard;
    for (const Id id : m_request.soloed) {
        if (const Node* soloed = findNode(animation->root, id)) {
            forEachNode(*soloed, [&](const Node& node) { heard.insert(node.id); });
        }
    }
    QSet<Id> silenced;
    if (!heard.isEmpty()) {
        forEachNode(animation->root, [&](const Node& node) {
            const bool givesSprite = !std::holds_alternative<AttachNode>(node.data) &&
                                     !std::holds_alternative<EmitNode>(node.data) &&
                                     m_timeline->leadingClip(linkOf(node));
            if (!heard.contains(node.id) && !isContainer(node.data) && !givesSprite) {
                silenced.insert(node.id);
            }
        });
    }
    return silenced;
}

const Clip* PreviewScene::clip() const {
    return findClip(m_project, m_request.subject);
}

Ticks PreviewScene::durationOf(Id playable) const {
    return m_timeline ? m_timeline->duration(playable) : 0;
}

Ticks PreviewScene::length() {
    if (!m_stage) {
        return 0;
    }
    if (!m_length && m_timeline->playable(m_request.subject).character) {
        // Whole cycles of what it shows at rest.
        const Clip* resting = m_timeline->leadingClip(m_request.subject);
        m_length = Loop{.settled = kShortestEndlessLength,
                        .longestPeriod = resting ? cycleDuration(*resting) : 0}
                       .previewLength();
    }
    if (!m_length) {
        const auto loopOf = [this](Id playable) { return findLoop(m_timeline->root(playable)); };
        Loop loop = loopOf(m_request.subject);
        if (duration() == kEndless && !clip()) {
            loop = loop.with(loopOf(m_timeline->clipBeneath(m_request.subject)));
            loop.settled = std::max(loop.settled, kShortestEndlessLength);
        }
        for (const FiredPlay& fired : m_request.fired) {
            loop = loop.with({.settled = loopOf(fired.plays).previewLength()}, fired.time);
        }
        // A clip that ends is followed by the last pieces of its cues.
        const bool isOnlySteps =
            clip() && m_request.fired.empty() && (duration() == kEndless || m_project.cues.empty());
        m_length = isOnlySteps ? loop.previewLength() : lengthOnStage(loop);
    }
    return *m_length;
}

/// Children and pieces can outlast what plays them, and a child can also remove it early.
Ticks PreviewScene::lengthOnStage(Loop loop) const {
    const std::unique_ptr<Stage> stage = makeStage();
    loop.settled = whenChildrenEnd(*stage, std::min(loop.settled, kLongestTime));
    const Ticks length = loop.previewLength();
    return whenLastSpriteGoes(*stage, length, loop.longestPeriod == 0).value_or(length);
}

const std::vector<ShownPose>& PreviewScene::poses() {
    if (!m_poses) {
        m_poses.emplace();
        QSet<Id> seen;
        for (const ShownPose& pose : everyPose()) {
            if (!seen.contains(pose.frame)) {
                seen.insert(pose.frame);
                m_poses->push_back(pose);
            }
        }
    }
    return *m_poses;
}

std::vector<ShownPose> PreviewScene::everyPose() {
    std::vector<ShownPose> poses;
    if (const Clip* open = clip()) {
        const ShownFacing facing = shownFacing(*open, m_request.appearance.facing);
        Ticks time = 0;
        for (std::int64_t played = 0; played < std::ssize(open->steps); ++played) {
            const Step& step = playedStep(*open, played);
            poses.push_back({step.frameFacing(facing.index), time});
            time += step.duration;
        }
    } else if (const std::unique_ptr<Stage> stage = makeStage()) {
        const Ticks stride = std::max(kPoseSampleStep, length() / kMostPoseSamples);
        for (Ticks time = 0; time <= length(); time += stride) {
            stage->seek(time);
            if (const auto state = stage->leadState(); state && state->frame >= 0) {
                poses.push_back({m_preview.frames[state->frame], time});
            }
        }
    }
    return poses;
}

Stage* PreviewScene::stageAt(Ticks time) {
    if (m_stage && m_stage->time() != time) {
        m_stage->seek(time);
    }
    return m_stage.get();
}

const std::vector<StageActor>& PreviewScene::actorsAt(Ticks time) {
    if (m_stage && std::exchange(m_actorsTime, time) != time) {
        m_actors = stageAt(time)->actors();
    }
    return m_actors;
}

std::unique_ptr<Stage> PreviewScene::makeStage(bool leadSurvives) const {
    if (!m_stage) {
        return nullptr;
    }
    StageScript script = m_script;
    script.survives = leadSurvives;
    return std::make_unique<Stage>(m_preview.pack, std::move(script));
}

std::vector<StageEvent> PreviewScene::play(Ticks from, Ticks to, bool inclusive) {
    if (!m_stage) {
        return {};
    }
    if (inclusive && from == 0) {
        m_stage = makeStage();
    } else {
        m_stage->seek(inclusive ? from - 1 : from);
    }
    return m_stage->advanceTo(to);
}

std::optional<ks_actor_state> PreviewScene::leadAt(Ticks time) {
    const Stage* stage = stageAt(time);
    if (stage && m_actorsTime == time) {
        const auto lead = std::ranges::find(m_actors, stage->lead(), &StageActor::handle);
        return lead != m_actors.end() ? std::optional(lead->state) : std::nullopt;
    }
    return stage ? stage->leadState() : std::nullopt;
}

} // namespace ks
