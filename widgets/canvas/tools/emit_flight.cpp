#include "widgets/canvas/tools/emit_flight.h"

#include "editing/document.h"
#include "editing/emit_scene.h"
#include "project/queries/lookup.h"
#include "project/time/piece_life.h"
#include "widgets/canvas/tools/motion.h"
#include "widgets/common/context/editor_context.h"

#include <algorithm>
#include <map>

namespace ks {
namespace {

/// More would hide the art.
constexpr int kMostTrails = 24;
constexpr Ticks kLongestTrail = 5 * kTicksPerSecond;
constexpr Ticks kPointsInATrail = 24;
constexpr Ticks kMostTrailSamples = 240;

PreviewScene sceneOfFewPieces(EditorContext& context) {
    const Document& document = context.document();
    const Id animation = document.selection().subject;
    return {withFewPieces(document.project(), animation, kMostTrails),
            document.art(),
            {.subject = animation,
             .flipped = context.playback().isFlipped(),
             .soloed = context.playback().soloed(),
             .appearance = {.facing = context.playback().appearance().facing}}};
}

} // namespace

EmitFlight::EmitFlight(EditorContext& context, Id node)
    : m_context(context), m_node(node), m_scene(sceneOfFewPieces(context)),
      m_survivor(m_scene.makeStage(true)) {
    const Id animation = context.document().selection().subject;
    const Timeline& timeline = *context.document().openTimeline();
    if (const NodeRun* run = findRun(&timeline, animation, node)) {
        const auto& emitter = std::get<EmitNode>(run->node->data);
        m_run = *run;
        m_socket = emitter.socket;
        m_life = std::min(longestPieceLife(timeline, emitter), kLongestTrail);
    }
}

Ticks EmitFlight::passStart() const {
    const Playback& playback = m_context.playback();
    return playback.isPlaying() ? m_run.start : passStartAt(m_run, playback.time());
}

std::optional<QTransform> EmitFlight::space() {
    if (!m_survivor || !m_run.starts()) {
        return std::nullopt;
    }
    const Playback& playback = m_context.playback();
    const Ticks start = passStart();
    m_survivor->seek(playback.isPlaying()
                         ? start
                         : std::clamp(playback.time(), start, addTicks(start, m_run.length)));
    const std::vector<StageActor> actors = m_survivor->actors();
    const auto lead = std::ranges::find(actors, m_survivor->lead(), &StageActor::handle);
    if (lead == actors.end()) {
        return std::nullopt;
    }
    const Frame* frame = m_socket.isEmpty() || lead->state.frame < 0
                             ? nullptr
                             : findFrame(m_context.document().project(),
                                         m_scene.preview()->frames[lead->state.frame]);
    const Socket* socket = frame ? findSocket(*frame, m_socket) : nullptr;
    const QTransform toWorld = socket
                                   ? QTransform::fromTranslate(socket->point.x(), socket->point.y())
                                             .rotate(socket->angle) *
                                         lead->frameToWorld
                                   : lead->spriteToWorld;
    // A sprite that starts from no size at all must still have handles.
    const QPointF origin = toWorld.map(QPointF());
    return toWorld.isInvertible() ? toWorld : QTransform::fromTranslate(origin.x(), origin.y());
}

const std::vector<QPolygonF>& EmitFlight::trails() {
    if (m_survivor && m_run.starts() && m_tracedPass != passStart()) {
        m_tracedPass = passStart();
        m_trails = trace(*m_tracedPass);
    }
    return m_trails;
}

std::vector<QPolygonF> EmitFlight::trace(Ticks from) {
    const Ticks span = m_run.length + m_life;
    const Ticks stride = std::max({m_life / kPointsInATrail, span / kMostTrailSamples, Ticks{1}});
    std::map<std::pair<Ticks, std::uint32_t>, QPolygonF> byPiece;
    for (Ticks time = from; time <= from + span; time += stride) {
        for (const StagePiece& piece :
             piecesOf(*m_scene.stageAt(time), *m_scene.preview(), {m_node})) {
            if (piece.born >= from && piece.born < from + std::max<Ticks>(m_run.length, 1)) {
                byPiece[{piece.born, piece.seed}] << QPointF(piece.state.x, piece.state.y);
            }
        }
    }
    std::vector<QPolygonF> trails;
    for (auto& [piece, trail] : byPiece) {
        trails.push_back(std::move(trail));
    }
    return trails;
}

} // namespace ks
