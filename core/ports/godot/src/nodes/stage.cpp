#include "nodes/stage.h"

#include "objects/values.h"

namespace ks::godot {
namespace {

/// A released child may loop for ever.
constexpr ks_ticks kLongestRemains = 30 * KS_TICKS_PER_SECOND;

} // namespace

bool isEmpty(kinesprite::World& world) {
    return world.pieceCount() == 0 && world.actors().empty();
}

void Stage::playRemains(std::shared_ptr<LiveWorld> world, const Transform2D& toNode) {
    m_world = Ref<World>::make();
    m_world->live = std::move(world);
    m_toNode = toNode;
    m_end = m_world->live->runtime().time() + kLongestRemains;
}

void Stage::step(ks_ticks ticks) {
    if (!m_world) {
        return;
    }
    advanceWorld(*m_world->live, ticks);
    playSounds(*m_world->live, m_toNode);
    redraw();
    const Variant node = self();
    kinesprite::World& world = m_world->live->runtime();
    if (m_end && (world.time() >= *m_end || isEmpty(world))) {
        node.call("queue_free");
    }
    if (node.call("has_connections", "event")) {
        const Array events = m_world->events();
        for (std::int64_t index = 0, count = events.size(); index < count && node; ++index) {
            node.call("emit_signal", "event", events[index]);
        }
    }
}

void Stage::draw() {
    if (m_world) {
        LiveWorld& world = *m_world->live;
        m_canvas.draw(world.runtime().drawView(m_passes, boundsOrAll(m_bounds)), world, m_toNode);
    }
}

void Stage::bind(ClassBuilder& builder) {
    builder.describe("Advances and draws a whole [KinespriteWorld].",
                     "The world's space is this node's own. When several stages show one world, "
                     "set the [member speed_scale] of all but one to 0.");
    builder.property(
        {.name = "world", .usage = usage::kNone}, [](Stage& stage) { return stage.m_world; },
        [](Stage& stage, const Ref<World>& world) {
            stage.m_world = world;
            stage.redraw();
        },
        "What it plays.");
    builder.property(
        {.name = "passes", .hint = Hint::Flags, .hintText = "World,Interface,Reflection"},
        [](Stage& stage) { return stage.m_passes; },
        [](Stage& stage, std::uint32_t passes) { stage.m_passes = passes; },
        "It draws the actors that are in any of these passes.");
    builder.property(
        {"bounds"}, [](Stage& stage) { return stage.m_bounds; },
        [](Stage& stage, Rect2 bounds) { stage.m_bounds = bounds; },
        "It draws only what reaches into this part of the world. Empty means everywhere.");
    builder.signal("event", {{"event", kTypeOf<Dictionary>}},
                   "Something happened. [method KinespriteWorld.get_events] lists the keys.");
    bindPlayback(builder);
}

} // namespace ks::godot
