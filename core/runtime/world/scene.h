#pragma once

#include "runtime/play/sampler.h"
#include "runtime/world/actor_store.h"
#include "runtime/world/catalog.h"

namespace ks::runtime {

/// Where the game has put an actor, by now.
struct BasePlace {
    Vec position;
    float turns = 0;
};

/// The flight of a piece that is an actor.
struct Flight {
    Vec position;
    Vec velocity;
    float turns = 0;
    /// Without its flips, which are the actor's.
    Vec scale{1, 1};
    Tint tint = kNoTint;
};

/// A World at one moment, and what follows from it for one actor apart from its family.
struct Scene {
    /// How far a play that started at that time of the actor's clock has got.
    Ticks timeSince(const Actor& actor, Ticks start) const {
        const Extras* extras = store.findExtras(actor);
        return std::max<Ticks>((extras != nullptr ? extras->clock.at(now) : now) - start, 0);
    }

    BasePlace basePlaceOf(const Actor& actor) const {
        BasePlace place{actor.position, actor.turns};
        if (actor.has(Travels)) {
            if (const Extras* extras = store.findExtras(actor)) {
                place.position +=
                    extras->velocity * static_cast<float>(toSeconds(now - extras->movedAt));
            }
            if (actor.firstLayer != kNoSeat) {
                addRoutes(actor, place);
            }
            if (actor.has(IsPiece)) {
                const Flight flight = flightOf(actor);
                place = {place.position + flight.position, place.turns + flight.turns};
            }
        }
        return place;
    }
    Vec baseVelocityOf(const Actor& actor) const;
    Flight flightOf(const Actor& piece) const;

    /// What a play does at that time. Nothing, unless it is of a clip or an animation.
    Sample sampleAt(const Play& play, Ticks time, Seed seed = 0) const;
    Sample sampleNow(const Actor& actor, const Play& play) const {
        return sampleAt(play, timeSince(actor, play.start));
    }
    /// How a play's motion moves the sprite. It is mirrored with it, but neither turned nor scaled.
    Vec motionOf(const Actor& actor, const Play& play, Vec unflipped) const;

    const Catalog& catalog;
    const ActorStore& store;
    Ticks now = 0;

private:
    template <class Visit>
    void forEachRoute(const Actor& actor, Visit visit) const;
    void addRoutes(const Actor& actor, BasePlace& place) const;
};

} // namespace ks::runtime
