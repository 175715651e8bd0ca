#include "runtime/saved/emit_nodes.h"

#include <algorithm>

namespace ks::runtime {
namespace {

/// The Emit nodes of the animation or the event, as their pack numbers them.
std::vector<std::int32_t> fellowsOf(const Catalog::Shelf& shelf, const SavedEmitter& saved) {
    if (!saved.event) {
        const auto nodes = shelf.pack->emitNodesOf(saved.playable - shelf.firstPlayable);
        return {nodes.begin(), nodes.end()};
    }
    std::vector<std::int32_t> nodes;
    if (const Node* cues = shelf.pack->cuesOf(*saved.event)) {
        for (const Node::Child& cue : cues->children) {
            nodes.push_back(shelf.pack->indexOf(*cue.node));
        }
    }
    return nodes;
}

} // namespace

SavedEmitter describeEmitter(const Catalog& catalog, std::int32_t node) {
    const Catalog::Shelf& shelf = catalog.shelfOf(node);
    const std::int32_t index = catalog.indexOf(node);
    const NodeRow& row = *catalog.node(node).row;
    SavedEmitter saved{.id = row.id};
    if (const char* event = shelf.pack->eventOf(index)) {
        saved.playable = shelf.firstPlayable + row.as<EmitRow>()->plays.front();
        saved.event = event;
    } else {
        saved.playable = shelf.firstPlayable + shelf.pack->animationOf(index);
    }
    const std::vector<std::int32_t> fellows = fellowsOf(shelf, saved);
    saved.place = static_cast<std::uint32_t>(std::ranges::find(fellows, index) - fellows.begin());
    saved.count = static_cast<std::uint32_t>(fellows.size());
    return saved;
}

std::int32_t findEmitter(const Catalog& catalog, const SavedEmitter& saved) {
    if (saved.playable < 0) {
        return kLost;
    }
    const Catalog::Shelf& shelf = catalog.shelfOfPlayable(saved.playable);
    const std::vector<std::int32_t> fellows = fellowsOf(shelf, saved);
    const auto hasItsId = [&](std::int32_t node) {
        return shelf.pack->node(node).row->id == saved.id;
    };
    std::int32_t found =
        saved.count == fellows.size() && saved.place < saved.count ? fellows[saved.place] : kLost;
    if (found == kLost || !hasItsId(found)) {
        const auto same = std::ranges::find_if(fellows, hasItsId);
        found = same != fellows.end() ? *same : found;
    }
    return found != kLost && shelf.pack->node(found).has(Emits) ? shelf.base + found : kLost;
}

} // namespace ks::runtime
