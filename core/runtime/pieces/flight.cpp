#include "runtime/pieces/flight.h"

#include "runtime/tuning.h"

namespace ks::runtime {
namespace {

/// Gives each piece its own value from a Range.
struct Spread {
    Spread(double least, double most)
        : first(static_cast<float>(least)), span(static_cast<float>(most - least)) {}
    float at(float chance) const { return first + span * chance; }

    float first;
    float span;
};

/// e to the power of minus a number that is not negative.
float decayBy(float amount) {
    const float halvings = std::min(amount, 80.F) * std::numbers::log2e_v<float>;
    const float whole = nearestWhole(halvings);
    const float x = (whole - halvings) * std::numbers::ln2_v<float>;
    const float rest =
        1 + x * (1 + x * (1.F / 2 + x * (1.F / 6 + x * (1.F / 24 + x * (1.F / 120 + x / 720)))));
    return rest * std::bit_cast<float>((127 - static_cast<std::int32_t>(whole)) << 23);
}

/// As turnsOf(), to within a millionth of a turn, and with no branch.
float roughTurnsOf(float x, float y) {
    const float across = std::abs(x);
    const float down = std::abs(y);
    const float slope = std::min(across, down) / std::max({across, down, 1e-30F});
    const float z = slope * slope;
    float turns =
        slope *
        (0.15915132F +
         z * (-0.05293867F +
              z * (0.03080340F + z * (-0.01853087F + z * (0.00838004F + z * -0.00186549F)))));
    turns = down > across ? 0.25F - turns : turns;
    return std::copysign(x < 0 ? 0.5F - turns : turns, y);
}

void findLives(const Node& node, Flights& out) {
    const std::size_t count = out.count;
    if (const auto& life = node.settings<EmitRow>().life) {
        const auto least = static_cast<double>(life->least);
        const auto span = static_cast<double>(life->most - life->least);
        for (std::size_t lane = 0; lane < count; ++lane) {
            out.life[lane] = lifeWithin(least, span, out.seed[lane]);
        }
    } else {
        for (std::size_t lane = 0; lane < count; ++lane) {
            out.life[lane] = static_cast<double>(lifeOf(node, out.seed[lane]));
        }
    }
}

/// Adds each piece's own velocity to its drift, and gives the way that it was thrown.
void throwOff(const Spray& spray, Flights& out, LaneArray<float>& aims) {
    const double middle = withinHalfTurn(spray.angle / 360);
    const Spread angles(middle - spray.spread / 720, middle + spray.spread / 720);
    const Spread speeds(spray.speed.least, spray.speed.most);
    for (std::size_t lane = 0, count = out.count; lane < count; ++lane) {
        const Chances chances(seedOf(out.seed[lane], AngleAndSpeed));
        const Basis basis{.scale = {out.scaleX[lane], out.scaleY[lane]}};
        aims[lane] = out.turns[lane] + basis.handedness() * angles.at(chances.first);
        const Vec direction = directionOf(aims[lane]);
        const float scale =
            std::copysign((std::abs(basis.scale.x) + std::abs(basis.scale.y)) / 2, basis.scale.x);
        const float speed = speeds.at(chances.second) * scale;
        out.velocityX[lane] += direction.x * speed;
        out.velocityY[lane] += direction.y * speed;
    }
}

void travel(const Spray& spray, const LaneArray<float>& seconds, Flights& out) {
    const Vec gravity = vecOf(spray.gravity);
    const auto drag = static_cast<float>(spray.drag);
    // What is left of the first velocity, how far that has gone, and how far gravity has pulled.
    const auto move = [&](std::size_t lane, float left, float gone, float pulled) {
        out.x[lane] += out.velocityX[lane] * gone + gravity.x * pulled;
        out.y[lane] += out.velocityY[lane] * gone + gravity.y * pulled;
        out.velocityX[lane] = out.velocityX[lane] * left + gravity.x * gone;
        out.velocityY[lane] = out.velocityY[lane] * left + gravity.y * gone;
    };
    const std::size_t count = out.count;
    if (drag == 0) {
        for (std::size_t lane = 0; lane < count; ++lane) {
            move(lane, 1, seconds[lane], seconds[lane] * seconds[lane] / 2);
        }
        return;
    }
    for (std::size_t lane = 0; lane < count; ++lane) {
        const float time = seconds[lane];
        const float z = drag * time;
        const float left = decayBy(z);
        // With little drag the closed form would lose its digits, so its series stands in.
        const float series =
            1.F / 2 -
            z * (1.F / 6 -
                 z * (1.F / 24 - z * (1.F / 120 - z * (1.F / 720 - z * (1.F / 5040 - z / 40320)))));
        const float inverse = 1 / std::max(z, 0.5F);
        const float gone = z < 0.5F ? 1 - z * series : (1 - left) * inverse;
        const float pulled = z < 0.5F ? series : (1 - gone) * inverse;
        move(lane, left, gone * time, pulled * time * time);
    }
}

void faceDirections(const LaneArray<float>& aims, Flights& out) {
    for (std::size_t lane = 0, count = out.count; lane < count; ++lane) {
        // The front of mirrored art is its left.
        const float front = std::copysign(1.F, out.scaleX[lane]);
        const float turns = roughTurnsOf(out.velocityX[lane] * front, out.velocityY[lane] * front);
        const float aim = aims[lane];
        out.turns[lane] =
            std::abs(out.velocityX[lane]) + std::abs(out.velocityY[lane]) > 0 ? turns : aim;
    }
}

void spinAndAge(const Spray& spray, const LaneArray<float>& seconds, Flights& out) {
    const Spread spins(spray.spin.least / 360, spray.spin.most / 360);
    const Spread sizes(spray.size.least, spray.size.most);
    const auto growth = static_cast<float>(spray.growth - 1);
    const float fading = spray.fades ? 2.F : 0.F;
    const Tint tint = tintOf(spray.tint);
    for (std::size_t lane = 0, count = out.count; lane < count; ++lane) {
        const Chances chances(seedOf(out.seed[lane], SpinAndSize));
        const float progress = std::min(static_cast<float>(out.age[lane]) /
                                            std::max(static_cast<float>(out.life[lane]), 1.F),
                                        1.F);
        const float spun = spins.at(chances.first) * seconds[lane];
        const Basis basis{.scale = {out.scaleX[lane], out.scaleY[lane]}};
        out.turns[lane] += basis.handedness() * (spun - nearestWhole(spun));
        const float size = sizes.at(chances.second) * (1 + growth * progress);
        out.scaleX[lane] *= size;
        out.scaleY[lane] *= size;
        out.tint[lane] = faded(tint, 1 - fading * std::max(progress - 0.5F, 0.F));
    }
}

/// The lanes hold the pieces as they started, with their drift as their velocity.
KS_WIDE void fly(const Node& node, Flights& out) {
    const Spray& spray = node.settings<EmitRow>();
    LaneArray<float> seconds, aims;
    for (std::size_t lane = 0, count = out.count; lane < count; ++lane) {
        seconds[lane] = static_cast<float>(out.age[lane] * toSeconds(1));
    }
    findLives(node, out);
    throwOff(spray, out, aims);
    travel(spray, seconds, out);
    if (spray.facesDirection) {
        faceDirections(aims, out);
    }
    spinAndAge(spray, seconds, out);
}

KS_WIDE void startLanes(const Launch& launch, std::span<const Piece> pieces, double age,
                        Flights& out) {
    const std::size_t first = out.count;
    const Launch shared = launch;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Piece piece = pieces[index];
        out.x[first + index] = piece.start.x;
        out.y[first + index] = piece.start.y;
        out.turns[first + index] = piece.turns;
        out.seed[first + index] = piece.seed;
        out.age[first + index] = std::max(age - piece.delay, 0.0);
    }
    for (std::size_t lane = first; lane < first + pieces.size(); ++lane) {
        out.scaleX[lane] = shared.scale.x;
        out.scaleY[lane] = shared.scale.y;
        out.velocityX[lane] = shared.drift.x;
        out.velocityY[lane] = shared.drift.y;
        out.launch[lane] = &launch;
    }
    out.count = first + pieces.size();
}

} // namespace

bool FlightReader::next(Flights& flights) {
    flights.count = 0;
    while (flights.count < kLaneCount && m_launch < m_pieces.launches.size()) {
        const Launch& launch = m_pieces.launches[m_launch];
        const std::size_t count = std::min(launch.count - m_taken, kLaneCount - flights.count);
        startLanes(launch, std::span(m_pieces.list).subspan(m_piece, count),
                   static_cast<double>(m_now - launch.time), flights);
        m_piece += count;
        m_taken += count;
        if (m_taken == launch.count) {
            m_taken = 0;
            ++m_launch;
        }
    }
    fly(m_emitter, flights);
    return flights.count > 0;
}

PieceBounds boundsUntil(const Pieces& pieces, const Node& emitter, Ticks until) {
    if (pieces.list.empty()) {
        return {};
    }
    Vec least = pieces.list.front().start;
    Vec most = least;
    for (const Piece& piece : pieces.list) {
        least = {std::min(least.x, piece.start.x), std::min(least.y, piece.start.y)};
        most = {std::max(most.x, piece.start.x), std::max(most.y, piece.start.y)};
    }
    float scale = 0;
    float drift = 0;
    Ticks age = 0;
    for (const Launch& launch : pieces.launches) {
        scale = std::max(scale, launch.scale.largest());
        drift = std::max(drift, launch.drift.length());
        age = std::max(age, std::min(until - launch.time, emitter.longestLife));
    }
    const Spray& spray = emitter.settings<EmitRow>();
    const auto largestOf = [](const Range<double>& range) {
        return vecOf({range.least, range.most}).largest();
    };
    const auto seconds = static_cast<float>(toSeconds(age));
    const float speed =
        largestOf(spray.speed) * scale + drift + vecOf(spray.gravity).length() * seconds / 2;
    return {(least + most) * 0.5F, (most - least).length() / 2 + speed * seconds,
            scale * largestOf(spray.size) * std::max(static_cast<float>(spray.growth), 1.F),
            static_cast<double>(age)};
}

} // namespace ks::runtime
