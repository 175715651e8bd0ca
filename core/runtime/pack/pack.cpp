#include "runtime/pack/pack.h"

#include "runtime/pack/linker.h"
#include "runtime/pack/table_reader.h"

#include <algorithm>

namespace ks::runtime {
namespace {

template <class Row>
std::vector<std::uint32_t> startsOf(const std::vector<Row>& rows, std::uint32_t Row::* count) {
    std::vector<std::uint32_t> starts{0};
    starts.reserve(rows.size() + 1);
    for (const Row& row : rows) {
        starts.push_back(starts.back() + row.*count);
    }
    return starts;
}

template <class Row>
std::span<const Row> rowsOwnedBy(std::int32_t owner, const std::vector<Row>& rows,
                                 const std::vector<std::uint32_t>& starts) {
    if (owner == kNone) {
        return {};
    }
    const auto index = static_cast<std::size_t>(owner);
    return std::span(rows).subspan(starts[index], starts[index + 1] - starts[index]);
}

} // namespace

Refusal Pack::load(Bytes file) {
    Sections sections;
    if (const Refusal refusal = readSections(file, sections)) {
        return refusal;
    }
    if (const Refusal refusal = readTables(sections, m_tables)) {
        return refusal;
    }
    if (sections.pages.size() != m_tables.pages.size()) {
        return {"the pack does not hold pixels for each of its pages"};
    }
    for (const Bytes pixels : sections.pages) {
        m_pagePixels.emplace_back(pixels.begin(), pixels.end());
    }
    m_fingerprint = wordAt(file, kChecksumPlace);
    indexFrames();
    indexSteps();
    indexFacings();
    indexSkins();
    if (const Refusal refusal = indexCharacters()) {
        return refusal;
    }
    measureClips();
    makeCueRows();
    prepareNodes();
    joinCues();
    if (const Refusal refusal = indexPlayables()) {
        return refusal;
    }
    return link(m_tables, m_nodes, m_playables);
}

std::int32_t Pack::find(const NameIndex& index, std::string_view name) {
    const auto found = index.find(name);
    return found != index.end() ? found->second : kNone;
}

std::int32_t Pack::internSocketName(std::string_view name) {
    const auto [entry, isNew] =
        m_socketByName.try_emplace(name, static_cast<std::int32_t>(m_socketNames.size()));
    if (isNew) {
        m_socketNames.push_back(name);
    }
    return entry->second;
}

void Pack::indexFrames() {
    m_socketStarts = startsOf(m_tables.frames, &FrameRow::socketCount);
    m_hitboxStarts = startsOf(m_tables.frames, &FrameRow::hitboxCount);
    m_frameByName.reserve(m_tables.frames.size());
    std::int32_t index = 0;
    for (const FrameRow& frame : m_tables.frames) {
        m_frameByName.try_emplace(frame.name, index++);
    }
    m_sockets.reserve(m_tables.sockets.size());
    for (const SocketRow& socket : m_tables.sockets) {
        m_sockets.push_back({{static_cast<float>(socket.x), static_cast<float>(socket.y)},
                             directionOf(turnsFromDegrees(socket.angle)),
                             internSocketName(socket.name),
                             socket.behind});
    }
}

void Pack::addStep(const StepRow& step) {
    FramePlacement placement;
    Region region;
    if (step.frame != kNone) {
        const FrameRow& frame = m_tables.frames[static_cast<std::size_t>(step.frame)];
        const Vec flips{step.flipX ? -1.F : 1.F, step.flipY ? -1.F : 1.F};
        placement = {
            vecOf(frame.xoffset, frame.yoffset) * flips + vecOf(step.xoffset, step.yoffset), flips};
        region = m_tables.regions[static_cast<std::size_t>(step.frame)];
    }
    m_stepFrames.push_back(step.frame);
    m_sprites.push_back(makeSprite(m_tables, region, placement));
    m_stepSockets.push_back({placement, rowsOwnedBy(step.frame, m_sockets, m_socketStarts)});
}

void Pack::indexSteps() {
    m_eventStarts = startsOf(m_tables.steps, &StepRow::eventCount);
    m_stepFrames.reserve(m_tables.steps.size() + 1);
    m_sprites.reserve(m_tables.steps.size() + 1);
    m_stepSockets.reserve(m_tables.steps.size() + 1);
    addStep({});
    for (const StepRow& step : m_tables.steps) {
        addStep(step);
    }
    std::int32_t firstStep = 0;
    m_flipbooks.reserve(m_tables.clips.size());
    for (const ClipRow& clip : m_tables.clips) {
        m_clipRows.push_back({ClipNodeRow{static_cast<std::int32_t>(m_flipbooks.size())}});
        m_flipbooks.emplace_back(clip, m_tables.steps, firstStep);
        firstStep += static_cast<std::int32_t>(clip.stepCount);
    }
}

/// How far the sockets and the skins of each frame lie from the sprite's position.
std::vector<float> Pack::measureFrames() const {
    std::vector<float> furthest(m_tables.frames.size());
    const auto reach = [&](std::size_t index, Vec pixel) {
        const FrameRow& frame = m_tables.frames[index];
        furthest[index] =
            std::max(furthest[index], (pixel + vecOf(frame.xoffset, frame.yoffset)).length());
    };
    for (std::size_t index = 0; index < furthest.size(); ++index) {
        for (const SocketPlace& socket :
             rowsOwnedBy(static_cast<std::int32_t>(index), m_sockets, m_socketStarts)) {
            reach(index, socket.point);
        }
    }
    auto row = m_tables.skinFrames.begin();
    for (const Skin& skin : m_skins) {
        for (const auto end = row + skin.row().frameCount; row != end; ++row) {
            const Sprite& art = *skin.spriteOf(row->frame);
            for (const Vec corner : {Vec{art.left, art.top}, Vec{art.right, art.top},
                                     Vec{art.left, art.bottom}, Vec{art.right, art.bottom}}) {
                reach(static_cast<std::size_t>(row->frame), corner);
            }
        }
    }
    return furthest;
}

void Pack::measureClips() {
    const std::vector<float> furthest = measureFrames();
    for (std::int32_t step = 0; rowOf(step) < m_sprites.size(); ++step) {
        const Sprite& art = spriteOf(step);
        const Vec corner{Vec{art.left, art.right}.largest(), Vec{art.top, art.bottom}.largest()};
        const StepRow& row = m_tables.steps[static_cast<std::size_t>(unturned(step))];
        const float added = frameOf(step) == kNone
                                ? 0
                                : furthest[static_cast<std::size_t>(frameOf(step))] +
                                      vecOf(row.xoffset, row.yoffset).length();
        float& radius = m_flipbooks[static_cast<std::size_t>(clipOf(step))].radius;
        radius = std::max({radius, corner.length(), added});
    }
}

void Pack::prepareNodes() {
    // Nodes point at paths, so the paths must never move.
    m_paths.reserve(
        static_cast<std::size_t>(std::ranges::count_if(m_tables.nodes, &NodeRow::as<PathRow>)));
    m_nodes.reserve(m_tables.nodes.size() + m_clipRows.size() + m_cueRows.size());
    std::span<const PathPoint> waypoints = m_tables.waypoints;
    std::span<const KeyRow> keys = m_tables.keys;
    for (const std::vector<NodeRow>* rows : {&m_tables.nodes, &m_clipRows, &m_cueRows}) {
        for (const NodeRow& row : *rows) {
            Node& node = m_nodes.emplace_back();
            if (const auto* attach = row.as<AttachRow>();
                attach != nullptr && attach->plays != kNone) {
                m_attachNodes.push_back(indexOf(node));
            }
            node.row = &row;
            node.muted = row.muted;
            if (const auto* clip = row.as<ClipNodeRow>(); clip != nullptr && clip->clip != kNone) {
                node.flipbook = &flipbook(clip->clip);
            } else if (const auto* path = row.as<PathRow>()) {
                node.path = &m_paths.emplace_back(
                    PathShape{waypoints.first(path->waypointCount), path->curved, path->closed});
                waypoints = waypoints.subspan(path->waypointCount);
            } else if (const auto* tween = row.as<TweenRow>()) {
                node.keys = keys.first(tween->keyCount);
                keys = keys.subspan(tween->keyCount);
            } else if (const auto* attach = row.as<AttachRow>();
                       attach != nullptr && !attach->socket.empty()) {
                node.socket = internSocketName(attach->socket);
            } else if (const auto* emitter = row.as<EmitRow>()) {
                node.socket = emitter->socket.empty() ? kNone : internSocketName(emitter->socket);
                m_emitNodes.push_back(indexOf(node));
            }
            m_isRandom =
                m_isRandom || (rows == &m_tables.nodes &&
                               (row.as<EmitRow>() != nullptr || row.as<ShakeNode>() != nullptr));
        }
    }
}

Refusal Pack::indexPlayables() {
    std::size_t root = m_tables.nodes.size();
    for (const ClipRow& clip : m_tables.clips) {
        m_playables.push_back({clip.name.c_str(), &m_nodes[root++]});
    }
    root = 0;
    for (const AnimationRow& animation : m_tables.animations) {
        if (animation.nodeCount == 0) {
            return {"an animation has no nodes"};
        }
        m_playables.push_back({animation.name.c_str(), &m_nodes[root]});
        root += animation.nodeCount;
    }
    std::int32_t index = 0;
    for (const Playable& playable : m_playables) {
        m_playableByName.try_emplace(playable.name, index++);
    }
    return {};
}

std::int32_t Pack::animationOf(std::int32_t node) const {
    const std::span<const Playable> animations = playables().subspan(m_tables.clips.size());
    const auto after = std::ranges::upper_bound(animations, &this->node(node), {}, &Playable::root);
    return static_cast<std::int32_t>(&*(after - 1) - m_playables.data());
}

std::span<const std::int32_t> Pack::attachNodesOf(std::int32_t playable) const {
    return nodesOf(playable, m_attachNodes);
}

std::span<const std::int32_t> Pack::emitNodesOf(std::int32_t playable) const {
    return nodesOf(playable, m_emitNodes);
}

std::span<const std::int32_t> Pack::nodesOf(std::int32_t playable,
                                            std::span<const std::int32_t> among) const {
    if (static_cast<std::size_t>(playable) < m_tables.clips.size()) {
        return {};
    }
    const AnimationRow& row =
        m_tables.animations[static_cast<std::size_t>(playable) - m_tables.clips.size()];
    const std::int32_t first = indexOf(*this->playable(playable).root);
    return {std::ranges::lower_bound(among, first),
            std::ranges::lower_bound(among, first + static_cast<std::int32_t>(row.nodeCount))};
}

std::int32_t Pack::clipOf(std::int32_t step) const {
    const auto after =
        std::ranges::upper_bound(m_flipbooks, unturned(step), {}, &Flipbook::firstStep);
    return static_cast<std::int32_t>(after - m_flipbooks.begin()) - 1;
}

std::span<const HitboxRow> Pack::hitboxesOf(std::int32_t step) const {
    return rowsOwnedBy(frameOf(step), m_tables.hitboxes, m_hitboxStarts);
}

std::span<const StepEventRow> Pack::eventsOf(std::int32_t step) const {
    return rowsOwnedBy(step, m_tables.stepEvents, m_eventStarts);
}

} // namespace ks::runtime
