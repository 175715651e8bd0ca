#include "runtime/inspection.h"

#include "runtime/api/states.h"
#include "runtime/api/world_handle.h"
#include "runtime/world/living_pieces.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace ks::runtime {

ks_result skipAhead(ks_world& world, Ticks step) {
    return world.world.advance(step, false) ? KS_OK : KS_ERROR_LIMIT;
}

ActorSpaces spacesOf(const ks_world& world, ks_actor actor) {
    const Scene scene = world.world.scene();
    const Seat seat = scene.store.find(actor);
    const Kinematics own = kinematicsOf(scene, seat);
    const FramePlacement frame = scene.catalog.frameOf(own.pose.step);
    ActorSpaces spaces{.sprite = {own.pose.position, own.placement().basis()},
                       .frame = {frame.corner, {{1, 0}, frame.flips}},
                       .attachNode = scene.catalog.indexOf(scene.store.relations(seat).attachNode),
                       .travelled = own.travelled};
    if (scene.store[seat].has(Attached)) {
        const Placement mount = mountOf(scene, seat).placement;
        spaces.mount = {mount.position(), mount.basis()};
    }
    return spaces;
}

std::vector<PieceState> piecesOf(const ks_world& world) {
    const Scene scene = world.world.scene();
    std::vector<PieceState> pieces;
    forEachLivingPiece(scene, [&](Seat seat, const Flights& flights, std::size_t lane) {
        const std::int32_t emitter = scene.store.piecesOf(scene.store[seat]).emitter;
        const PieceArtist artist(scene.catalog, emitter);
        const Kinematics own = scene.store[seat].has(IsPiece)
                                   ? kinematicsOf(scene, seat)
                                   : kinematicsOf(scene, artist, flights, lane);
        const auto age = static_cast<Ticks>(flights.age[lane]);
        const std::int32_t node = scene.catalog.indexOf(emitter);
        const bool isCue = scene.catalog.shelfOf(emitter).pack->eventOf(node) != nullptr;
        PieceState piece{describePose(scene.catalog, own, own.pose.position), scene.now - age,
                         flights.seed[lane], isCue ? kNone : node};
        piece.state.playing[0] =
            world.world.nameOf({.playable = artist.artOf(piece.seed, kNone).playable});
        piece.state.time[0] = age;
        pieces.push_back(piece);
    });
    // Which seats the swarms have depends on what seeking has skipped, so that must not count.
    // Ties keep their order without stable_sort, in which clang warns about libstdc++ 12.
    std::vector<std::size_t> order(pieces.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) {
        const PieceState& piece = pieces[index];
        return std::tuple(piece.born, piece.emitNode, piece.seed, index);
    });
    std::vector<PieceState> sorted(pieces.size());
    std::ranges::transform(order, sorted.begin(), [&](std::size_t index) { return pieces[index]; });
    return sorted;
}

Ticks whenPiecesEnd(const ks_world& world) {
    const Scene scene = world.world.scene();
    double longest = 0;
    forEachLivingPiece(scene, [&](Seat, const Flights& flights, std::size_t lane) {
        if (flights.life[lane] <= static_cast<double>(kLongestTime)) {
            longest = std::max(longest, flights.life[lane] - flights.age[lane]);
        }
    });
    return scene.now + static_cast<Ticks>(longest);
}

} // namespace ks::runtime
