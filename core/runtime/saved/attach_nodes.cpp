#include "runtime/saved/attach_nodes.h"

#include <map>
#include <tuple>

namespace ks::runtime {
namespace {

/// What two nodes must share to count as the same, from the surest sign to the least sure.
enum class Likeness : std::uint8_t { ChildAndOffset, Child, Nothing };

using Key = std::tuple<std::string_view, std::uint32_t, std::uint32_t>;

Key keyOf(const SavedAttaches::Node& node, Likeness likeness) {
    const Vec offset = likeness == Likeness::ChildAndOffset ? node.offset : Vec{};
    return {likeness != Likeness::Nothing ? node.child : std::string_view(),
            std::bit_cast<std::uint32_t>(offset.x), std::bit_cast<std::uint32_t>(offset.y)};
}

} // namespace

SavedAttaches attachesOf(const Catalog& catalog, std::int32_t animation) {
    const Catalog::Shelf& shelf = catalog.shelfOfPlayable(animation);
    SavedAttaches attaches{animation, {}};
    for (const std::int32_t node : shelf.pack->attachNodesOf(animation - shelf.firstPlayable)) {
        const AttachRow& row = catalog.attachRow(shelf.base + node);
        attaches.nodes.push_back(
            {shelf.pack->playable(row.plays).name, offsetOf(row), OwnLook::of(row.look)});
    }
    return attaches;
}

std::vector<std::int32_t> matchAttaches(const SavedAttaches& old, const SavedAttaches& now) {
    std::vector<std::int32_t> places(old.nodes.size(), kLost);
    std::vector<bool> isTaken(now.nodes.size());
    for (const Likeness likeness : {Likeness::ChildAndOffset, Likeness::Child, Likeness::Nothing}) {
        // Nodes with nothing in common are taken for edited ones only if none came or went.
        if (likeness == Likeness::Nothing && old.nodes.size() != now.nodes.size()) {
            break;
        }
        std::multimap<Key, std::size_t> free;
        for (std::size_t place = 0; place < now.nodes.size(); ++place) {
            if (!isTaken[place]) {
                free.emplace(keyOf(now.nodes[place], likeness), place);
            }
        }
        for (std::size_t index = 0; index < places.size(); ++index) {
            const Key key = keyOf(old.nodes[index], likeness);
            const auto found = free.lower_bound(key);
            if (places[index] == kLost && found != free.end() && found->first == key) {
                places[index] = static_cast<std::int32_t>(found->second);
                isTaken[found->second] = true;
                free.erase(found);
            }
        }
    }
    return places;
}

} // namespace ks::runtime
