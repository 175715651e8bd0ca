// The pieces that Emit nodes and cues throw off. Those of one node and one sprite form a swarm,
// which is linked to the sprite as a released child is, so that they are drawn beside it.
#include "runtime/world/kinematics.h"
#include "runtime/world/world.h"

#include <compare>
#include <tuple>

namespace ks::runtime {
namespace {

/// A piece that is no actor counts for this much less among an advance's happenings.
constexpr std::uint32_t kPiecesPerHappening = 16;
/// Pieces that have ended are dropped this often in the life of one.
constexpr Ticks kTidyingsPerLife = 8;

Launch launchOf(const Spray& spray, const Kinematics& sprite, const Basis& basis, Ticks now) {
    Launch launch{now, basis.scale, sprite.velocity * static_cast<float>(spray.velocityShare)};
    if (spray.shows == PieceArt::Afterimage) {
        launch.step = sprite.pose.has(Hidden) ? kNone : sprite.pose.step;
    } else {
        // A sprite that is squashed for a moment must not leave squashed pieces.
        launch.scale = basis.flips() * ((std::abs(basis.scale.x) + std::abs(basis.scale.y)) / 2);
    }
    return launch;
}

} // namespace

void World::runCues(Seat seat, int layer, const Node* cues, const Happening& event) {
    if (cues != nullptr) {
        for (const Node::Child& cue : cues->children) {
            throwPieces(seat, layer,
                        {.kind = Happening::Kind::Pieces,
                         .node = cue.node,
                         .lineage = {event.lineage.seedFor(*cue.node), event.lineage.rank}});
        }
    }
}

void World::throwPieces(Seat seat, int layer, const Happening& pieces) {
    const Node& node = *pieces.node;
    const Spray& spray = node.settings<EmitRow>();
    const std::int32_t emitter = catalog->numberOf(node, store.playOn(seat, layer).playable);
    const Kinematics sprite = kinematicsOf(scene(), seat);
    const Mount mount = sprite.mount(*catalog, catalog->socketOf(emitter));
    const Seat swarm = happenings <= m_settings.max_events
                           ? swarmFor(seat, emitter, pieces.lineage.rank,
                                      spray.behind || (mount.flags & Behind) != 0)
                           : kNoSeat;
    if (swarm == kNoSeat) {
        hitLimit = true;
        return;
    }
    store.changePieces(swarm, [&](Pieces& held) {
        held.lastBirth = std::max(held.lastBirth, now);
        if (node.longestEndingLife > 0 &&
            now - held.tidied > node.longestEndingLife / kTidyingsPerLife) {
            held.dropEnded(node, now);
        }
    });
    const auto wanted = static_cast<std::size_t>(pieces.endPiece - pieces.firstPiece);
    const std::size_t room =
        m_settings.max_pieces - std::min<std::size_t>(store.pieceCount(), m_settings.max_pieces);
    const auto count = static_cast<std::uint32_t>(std::min(wanted, room));
    hitLimit = hitLimit || count < wanted;
    happenings += node.needsActors ? count : count / kPiecesPerHappening;

    const Basis basis = mount.placement.basis();
    Launch launch = launchOf(spray, sprite, basis, now);
    launch.step = catalog->unturned(launch.step);
    launch.appearance = store.appearanceOf(seat).shown;
    const float turns = basis.direction == Vec{1, 0} ? 0 : turnsOf(basis.direction);
    const Seed seed = seedOf(seedOf(store.seedOfPlay(seat, layer), pieces.lineage.seed),
                             static_cast<std::uint32_t>(spray.seed));
    const auto pieceAt = [&](std::uint32_t index) {
        const Seed own = seedOf(seed, static_cast<std::uint32_t>(pieces.firstPiece) + index);
        const Chances place(seedOf(own, PlaceInArea));
        const Vec offset =
            vecOf(spray.offset) + vecOf(spray.area) * Vec{place.first - 0.5F, place.second - 0.5F};
        return Piece{mount.placement.position() + basis.apply(offset), turns, 0, own};
    };
    if (node.needsActors) {
        for (std::uint32_t index = 0; index < count; ++index) {
            spawnPiece(swarm, launch, pieceAt(index));
        }
    } else if (node.longestLife > 0) {
        store.changePieces(swarm, [&](Pieces& held) {
            held.makeRoom(count);
            for (std::uint32_t index = 0; index < count; ++index) {
                held.add(launch, pieceAt(index));
            }
        });
    }
    disturb(swarm);
    reschedule(swarm);
}

/// Swarms lie at the two ends of their parent's children, in the order of their nodes, which does
/// not depend on what seeking has skipped. kNoSeat if there is no room for one.
Seat World::swarmFor(Seat seat, std::int32_t emitter, std::uint32_t rank, bool behind) {
    const std::uint32_t side = behind ? Swarm | Behind : Swarm;
    const auto isOnSide = [&](Seat child) {
        return child != kNoSeat && (store[child].flags & (Swarm | Behind)) == side;
    };
    const auto orderOf = [this](std::uint32_t place, std::int32_t node) {
        return std::tuple(place, catalog->node(node).row->id, node);
    };
    const auto compare = [&](Seat child) {
        if (!store[child].has(Alive)) {
            return behind ? std::strong_ordering::less : std::strong_ordering::greater;
        }
        const Pieces& held = store.piecesOf(store[child]);
        return orderOf(held.rank, held.emitter) <=> orderOf(rank, emitter);
    };
    Seat next = behind ? store[seat].firstChild : kNoSeat;
    if (behind) {
        for (; isOnSide(next) && std::is_lt(compare(next)); next = store[next].nextSibling) {
        }
    } else {
        for (Seat before = store.childBefore(seat, next);
             isOnSide(before) && std::is_gteq(compare(before));
             before = store.childBefore(seat, next)) {
            next = before;
            if (std::is_eq(compare(next))) {
                break;
            }
        }
    }
    Seat swarm = next;
    if (!isOnSide(swarm) || std::is_neq(compare(swarm))) {
        if (!makeRoomForChild(seat)) {
            return kNoSeat;
        }
        swarm = store.add();
        store[swarm].flags |= side;
        store.linkBefore(swarm, seat, next);
        store.changePieces(swarm, [&](Pieces& held) {
            held.emitter = emitter;
            held.rank = rank;
            held.lastBirth = held.tidied = now;
        });
    }
    store.extras(swarm).passes = passesOf(seat);
    store.summarise(swarm);
    return swarm;
}

void World::spawnPiece(Seat swarm, const Launch& launch, const Piece& piece) {
    if (!makeRoomForChild(swarm)) {
        hitLimit = true;
        return;
    }
    const std::int32_t emitter = store.piecesOf(store[swarm]).emitter;
    const PieceArtist artist(*catalog, emitter);
    const Seat seat = store.add();
    Actor& actor = store[seat];
    actor.flags = withBlend(actor.flags | IsPiece, artist.node().settings<EmitRow>().blend);
    actor.setFlips(Basis{.scale = launch.scale}.flips());
    store.link(seat, swarm);
    store.changePieces(seat, [&](Pieces& held) {
        held.emitter = emitter;
        held.rank = 0;
        held.lastBirth = held.tidied = now;
        held.add(launch, piece);
    });
    store.extras(seat).passes = passesOf(swarm);
    store.summarise(seat);
    store.setLuck(seat, {piece.seed});
    store.setAppearance(seat, {launch.appearance});
    if (const PieceArtist::Art art = artist.artOf(piece.seed, launch.step); art.playable != kNone) {
        begin(seat, 0, newPlay(art.playable, 0), now);
    } else {
        show(seat, 0, art.step);
        reschedule(seat);
    }
}

/// On the world's clock. A swarm stays for as long as anything can descend from its pieces.
Ticks World::expiryOf(const Actor& actor) const {
    const Pieces& held = store.piecesOf(actor);
    if (held.emitter == kLost) {
        return now;
    }
    const Node& node = catalog->node(held.emitter);
    return addTicks(held.lastBirth,
                    actor.has(Swarm) ? node.offspring.tail : lifeOf(node, held.list.front().seed));
}

} // namespace ks::runtime
