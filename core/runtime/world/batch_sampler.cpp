#include "runtime/world/batch_sampler.h"

#include "runtime/play/sampler.h"
#include "runtime/tuning.h"

#include <utility>

namespace ks::runtime {
namespace {

/// Mirrors the motion of flipped figures and ranks the steps, while the lanes are still side by
/// side.
KS_WIDE void applyTickets(const Node& root, std::span<const Ticket> tickets, Channels& in) {
    const auto apply = [&](Trait trait, auto change) {
        if (root.has(trait)) {
            for (std::size_t lane = 0; lane < tickets.size(); ++lane) {
                change(lane, tickets[lane]);
            }
        }
    };
    const auto mirrorAngles = [](LaneArray<float>& angles) {
        return [&angles](std::size_t lane, Ticket ticket) {
            angles[lane] = ticket.mirroredX(ticket.mirroredY(angles[lane]));
        };
    };
    apply(Moves, [&](std::size_t lane, Ticket ticket) {
        in.x[lane] = ticket.mirroredX(in.x[lane]);
        in.y[lane] = ticket.mirroredY(in.y[lane]);
    });
    apply(Turns, mirrorAngles(in.turns));
    apply(Faces, mirrorAngles(in.heading));
    apply(ShowsClip, [&](std::size_t lane, Ticket ticket) {
        in.step[lane] |= Figure::rankOf(ticket.layer(), true);
    });
    apply(Hides, [&](std::size_t lane, Ticket) { in.hidden[lane] *= std::int32_t{Hidden}; });
}

/// Adds the channels that `Traits` names, in one pass.
template <unsigned Traits>
void addChannels(const Channels& in, std::span<const Ticket> tickets, Figures& figures) {
    Figure* items = figures.items.data();
    float* turns = figures.turns.data();
    for (std::size_t lane = 0; lane < tickets.size(); ++lane) {
        const std::size_t index = tickets[lane].figure();
        Figure& to = items[index];
        if constexpr ((Traits & Moves) != 0) {
            to.position += {in.x[lane], in.y[lane]};
        }
        if constexpr ((Traits & Turns) != 0) {
            turns[index] += in.turns[lane];
        }
        if constexpr ((Traits & Faces) != 0) {
            turns[index] += in.heading[lane];
        }
        if constexpr ((Traits & Scales) != 0) {
            to.scale = to.scale * Vec{in.scaleX[lane], in.scaleY[lane]};
        }
        if constexpr ((Traits & Tints) != 0) {
            to.tint = multiplyTints(to.tint, in.tintOf(lane));
        }
        if constexpr ((Traits & Hides) != 0) {
            to.flags |= static_cast<std::uint32_t>(in.hidden[lane]);
        }
        if constexpr ((Traits & ShowsClip) != 0) {
            to.shown = std::max(to.shown, in.step[lane]);
        }
    }
}

/// Runs the addChannels() for those of the `Asked` traits that the root has.
template <unsigned Found, Trait First, Trait... Asked>
void addChannelsOf(const Node& root, const Channels& in, std::span<const Ticket> tickets,
                   Figures& figures) {
    if constexpr (sizeof...(Asked) > 0) {
        root.has(First) ? addChannelsOf<Found | First, Asked...>(root, in, tickets, figures)
                        : addChannelsOf<Found, Asked...>(root, in, tickets, figures);
    } else if (root.has(First)) {
        addChannels<Found | First>(in, tickets, figures);
    } else if constexpr (Found != 0) {
        addChannels<Found>(in, tickets, figures);
    }
}

} // namespace

void BatchSampler::begin(const Pack& pack, Figures& figures) {
    m_pack = &pack;
    m_figures = &figures;
    m_nextLanes.resize(pack.playables().size(), kNoLane);
}

void BatchSampler::finish() {
    for (; !m_open.empty(); m_open.pop_back()) {
        flush(m_open.back(), (m_open.size() - 1) * kBatchSize);
        m_nextLanes[static_cast<std::size_t>(m_open.back())] = kNoLane;
    }
}

std::size_t BatchSampler::open(std::int32_t playable) {
    constexpr std::size_t mostBatches = 512;
    if (m_open.size() == mostBatches) {
        finish();
    }
    const std::size_t firstLane = m_open.size() * kBatchSize;
    if (firstLane == m_times.size()) {
        m_times.resize(firstLane + kBatchSize);
        m_tickets.resize(firstLane + kBatchSize);
    }
    m_open.push_back(playable);
    return firstLane;
}

void BatchSampler::flush(std::int32_t playable, std::size_t firstLane) {
    std::uint32_t& next = m_nextLanes[static_cast<std::size_t>(playable)];
    const std::size_t count =
        std::exchange(next, static_cast<std::uint32_t>(firstLane)) - firstLane;
    if (count == 0) {
        return;
    }
    const Node& root = *m_pack->playable(playable).root;
    const auto tickets = std::span<const Ticket>(m_tickets).subspan(firstLane, count);
    Channels channels;
    sampleBatch(root, std::span(m_times).subspan(firstLane, count), channels);
    applyTickets(root, tickets, channels);
    // Two passes, because one for every mix of all seven traits would be too much code.
    addChannelsOf<0, Moves, Turns, Hides, ShowsClip>(root, channels, tickets, *m_figures);
    addChannelsOf<0, Faces, Scales, Tints>(root, channels, tickets, *m_figures);
}

} // namespace ks::runtime
