#include "runtime/pieces/pieces.h"

#include <limits>

namespace ks::runtime {
namespace {

template <class Item>
void reserveTightly(std::vector<Item>& items, std::size_t more) {
    if (items.size() + more > items.capacity()) {
        items.reserve(items.size() + std::max<std::size_t>({more, items.size() / 8, 4}));
    }
}

} // namespace

Ticks lifeOf(const Node& node, Seed seed) {
    if (const auto& life = node.settings<EmitRow>().life) {
        return static_cast<Ticks>(lifeWithin(static_cast<double>(life->least),
                                             static_cast<double>(life->most - life->least), seed));
    }
    return node.choices.empty() ? 0 : node.choices[choiceOf(node, seed)]->duration;
}

void Pieces::makeRoom(std::size_t count) {
    reserveTightly(list, count);
}

void Pieces::add(const Launch& launch, Piece piece) {
    const auto canJoin = [&launch](const Launch& last) {
        return last.scale == launch.scale && last.drift == launch.drift &&
               last.step == launch.step && last.appearance == launch.appearance &&
               launch.time >= last.time &&
               launch.time - last.time <= std::numeric_limits<std::int32_t>::max();
    };
    if (launches.empty() || !canJoin(launches.back())) {
        reserveTightly(launches, 1);
        launches.push_back(launch);
    }
    ++launches.back().count;
    piece.delay = static_cast<std::int32_t>(launch.time - launches.back().time);
    list.push_back(piece);
}

void Pieces::dropEnded(const Node& node, Ticks now) {
    std::size_t next = 0;
    std::size_t kept = 0;
    for (Launch& launch : launches) {
        const std::size_t before = kept;
        for (const std::size_t end = next + launch.count; next < end; ++next) {
            const Piece piece = list[next];
            list[kept] = piece;
            kept += now - launch.time - piece.delay < lifeOf(node, piece.seed) ? 1 : 0;
        }
        launch.count = static_cast<std::uint32_t>(kept - before);
    }
    list.resize(kept);
    std::erase_if(launches, [](const Launch& launch) { return launch.count == 0; });
    tidied = now;
}

void Pieces::clear() {
    constexpr std::size_t mostKept = 4096;
    if (list.capacity() > mostKept) {
        *this = {};
    }
    launches.clear();
    list.clear();
}

} // namespace ks::runtime
