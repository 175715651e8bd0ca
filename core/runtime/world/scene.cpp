#include "runtime/world/scene.h"

#include "runtime/pieces/flight.h"

namespace ks::runtime {

/// Calls `visit(route, time)` for each that the actor is following.
template <class Visit>
void Scene::forEachRoute(const Actor& actor, Visit visit) const {
    for (const Layer* layer = store.lowestLayer(actor); layer != nullptr;
         layer = store.above(*layer)) {
        if (layer->route != nullptr) {
            visit(*layer->route,
                  timeSince(actor, layer->index == 0 ? actor.start : layer->play.start));
        }
    }
}

void Scene::addRoutes(const Actor& actor, BasePlace& place) const {
    forEachRoute(actor, [&](const Route& route, Ticks time) {
        route.apply(time, place.position, place.turns);
    });
}

Vec Scene::baseVelocityOf(const Actor& actor) const {
    const Extras* extras = store.findExtras(actor);
    Vec velocity = extras != nullptr ? extras->velocity + extras->declaredVelocity : Vec{};
    forEachRoute(actor, [&](const Route& route, Ticks time) {
        velocity += route.velocityAt(time, store.clockOf(actor).speed);
    });
    return actor.has(IsPiece) ? velocity + flightOf(actor).velocity : velocity;
}

Flight Scene::flightOf(const Actor& piece) const {
    const Pieces& pieces = store.piecesOf(piece);
    if (pieces.emitter == kLost) {
        return {pieces.list.front().start};
    }
    Flights one;
    FlightReader(pieces, catalog.node(pieces.emitter), now).next(one);
    return {{one.x[0], one.y[0]},
            {one.velocityX[0], one.velocityY[0]},
            one.turns[0],
            {std::abs(one.scaleX[0]), std::abs(one.scaleY[0])},
            one.tint[0]};
}

Sample Scene::sampleAt(const Play& play, Ticks time, Seed seed) const {
    if (play.playable < 0) {
        return {};
    }
    Sample sample = sampleOne(catalog.rootOf(play.playable), time, seed);
    if (sample.change.step != kNone) {
        sample.change.step += catalog.shelfOfPlayable(play.playable).base;
    }
    return sample;
}

Vec Scene::motionOf(const Actor& actor, const Play& play, Vec unflipped) const {
    if (play.has(ReportsMotion)) {
        return {};
    }
    const Vec motion = unflipped * actor.flips();
    const Past* past = play.has(Thrown) ? store.findPast(actor) : nullptr;
    return past != nullptr ? past->thrown.apply(motion) : motion;
}

} // namespace ks::runtime
