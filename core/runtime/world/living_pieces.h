#pragma once

#include "runtime/pieces/flight.h"
#include "runtime/world/scene.h"

namespace ks::runtime {

/// Calls `visit(seat, flights, lane)` for each piece that is alive. The seat is its swarm's, or its
/// own if it is an actor.
template <class Visit>
void forEachLivingPiece(const Scene& scene, Visit visit) {
    const ActorStore& store = scene.store;
    for (Seat seat = 0; store.pieceCount() > 0 && seat < store.seatCount(); ++seat) {
        if (!store[seat].has(Alive) || !store[seat].has(Swarm | IsPiece)) {
            continue;
        }
        const Pieces& pieces = store.piecesOf(store[seat]);
        FlightReader reader(pieces, scene.catalog.node(pieces.emitter), scene.now);
        for (Flights flights; reader.next(flights);) {
            for (std::size_t lane = 0; lane < flights.count; ++lane) {
                if (flights.isAlive(lane)) {
                    visit(seat, flights, lane);
                }
            }
        }
    }
}

} // namespace ks::runtime
