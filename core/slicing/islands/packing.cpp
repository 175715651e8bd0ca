#include "slicing/islands/packing.h"

#include "slicing/islands/patch_index.h"
#include "slicing/weighted_sum.h"

#include <utility>

namespace ks {
namespace {

constexpr int kWidestPadding = 10;
/// A box that would take in more patches than this at once is no single sprite's.
constexpr int kMostPartsAtOnce = 64;

/// On which sides a box is just the gap away from a neighbour, or at the edge.
struct Seat {
    bool left = false;
    bool top = false;
    bool right = false;
    bool bottom = false;
    /// With such a neighbour, along the top or the left.
    bool linedUp = false;

    bool isFirm() const { return linedUp || (left && top); }
    double contacts() const { return left + top + 0.5 * (right + bottom + linedUp); }
};

Seat seatOf(const PatchIndex& patches, const QRect& box, int gap) {
    Seat seat{box.left() == patches.bounds().left(), box.top() == patches.bounds().top()};
    for (const int index : patches.within(grownBy(box, gap + 1))) {
        const QRect& other = patches[index].box;
        if (gapBetween(box, other) == gap) {
            seat.left |= box.left() - other.right() - 1 == gap;
            seat.top |= box.top() - other.bottom() - 1 == gap;
            seat.right |= other.left() - box.right() - 1 == gap;
            seat.bottom |= other.top() - box.bottom() - 1 == gap;
            seat.linedUp |= box.top() == other.top() || box.left() == other.left();
        }
    }
    return seat;
}

/// Large sprites count for more than dust does, but many count for more than one.
struct SeatTally {
    double firm = 0;
    double total = 1e-9;
};

SeatTally tallySeats(const PatchIndex& patches, int gap) {
    SeatTally tally;
    for (int i = 0; i < patches.size(); ++i) {
        const double weight = std::sqrt(patches[i].mass);
        tally.total += weight;
        tally.firm += weight > 0 && seatOf(patches, patches[i].box, gap).isFirm() ? weight : 0;
    }
    return tally;
}

/// Merges boxes until all are at least `gap` apart. That never joins two sprites of such a packing.
void mergeCloserThan(PatchIndex& patches, int gap) {
    for (int host = 0; host < patches.size(); ++host) {
        for (bool grew = patches[host].mass > 0; grew;) {
            grew = false;
            for (const int part : patches.within(grownBy(patches[host].box, gap))) {
                if (part != host) {
                    patches.merge(host, part);
                    grew = true;
                }
            }
        }
    }
}

/// How many of the patches are large enough to be sprites whatever their seat.
int countHeavy(const PatchIndex& patches, double least) {
    int count = 0;
    for (int i = 0; i < patches.size(); ++i) {
        count += patches[i].mass >= least ? 1 : 0;
    }
    return count;
}

/// Joins the parts that lie too far from their sprite to be merged by the gap alone.
class PartJoiner {
public:
    PartJoiner(std::vector<Patch> patches, int gap)
        : m_patches(std::move(patches)), m_gap(gap), m_typicalMass(m_patches.typicalMass()),
          m_reach(m_patches.reachOf(std::sqrt(m_typicalMass))) {}

    /// Takes the likeliest joins first, and returns whether there were any.
    bool joinAll() {
        std::vector<Join> joins;
        for (int part = 0; part < m_patches.size(); ++part) {
            m_seats.push_back(seatOf(m_patches, m_patches[part].box, m_gap));
        }
        for (int part = 0; part < m_patches.size(); ++part) {
            if (std::optional<Join> join = bestJoin(part)) {
                joins.push_back(std::move(*join));
            }
        }
        std::ranges::stable_sort(joins, std::greater(), &Join::merit);
        for (const Join& planned : joins) {
            if (const std::optional<Join> join = bestJoin(planned.parts.front())) {
                for (const int part : join->parts) {
                    m_patches.merge(join->host, part);
                }
                m_seats[join->host] = seatOf(m_patches, m_patches[join->host].box, m_gap);
            }
        }
        return !joins.empty();
    }

    std::vector<Patch> remaining() const { return m_patches.remaining(); }

private:
    struct Join {
        int host = 0;
        /// The part, and whatever else the larger box takes in.
        std::vector<int> parts;
        double merit = 0;
    };

    bool isLoose(int index) const {
        return m_patches[index].mass < kSpeckMass || !m_seats[index].isFirm();
    }

    std::optional<Join> bestJoin(int part) const {
        constexpr int kMostHostsTried = 8;
        if (m_patches[part].mass == 0) {
            return std::nullopt;
        }
        std::optional<Join> best;
        int tried = 0;
        for (const int host : m_patches.within(grownBy(m_patches[part].box, m_reach))) {
            if (host >= part || tried == kMostHostsTried) {
                break;
            }
            if (isLoose(part) || isLoose(host)) {
                ++tried;
                std::optional<Join> join = weigh(host, part);
                if (join && join->merit > (best ? best->merit : 0)) {
                    best = std::move(join);
                }
            }
        }
        return best;
    }

    std::optional<Join> weigh(int host, int part) const {
        Join join{host, {part}};
        QRect box = m_patches[host].box | m_patches[part].box;
        for (QRect before; std::exchange(before, box) != box;) {
            for (const int other : m_patches.within(grownBy(before, m_gap))) {
                if (other == host || std::ranges::count(join.parts, other) > 0) {
                    continue;
                }
                if (other < host || std::ssize(join.parts) == kMostPartsAtOnce) {
                    return std::nullopt;
                }
                join.parts.push_back(other);
                box |= m_patches[other].box;
            }
        }
        join.merit = meritOf(join, box);
        return join;
    }

    /// A right join seats the host better, and takes in only what could not stand on its own.
    double meritOf(const Join& join, const QRect& box) const {
        const Patch& host = m_patches[join.host];
        double independence = -9;
        for (const int index : join.parts) {
            const double mass = m_patches[index].mass;
            const double size = std::max(-4.0, std::log(mass / std::max(host.mass, 60.0)));
            independence = std::max(independence, weightedSum({
                                                      {0.35, size},
                                                      {3, std::min(1.0, mass / m_typicalMass)},
                                                      {1, !isLoose(index)},
                                                  }));
        }
        const Seat seat = seatOf(m_patches, box, m_gap);
        const Seat& before = m_seats[join.host];
        const double gap = gapBetween(host.box, m_patches[join.parts.front()].box);
        return weightedSum({
            {-0.6, 1},
            {-1, independence},
            {0.6, seat.contacts() - before.contacts()},
            {1.5, seat.isFirm() - before.isFirm()},
            {-0.5, gap == m_gap},
            {-0.3, gap / m_reach},
            {-0.5, std::log(boxArea(box) / boxArea(host.box))},
        });
    }

    PatchIndex m_patches;
    int m_gap;
    double m_typicalMass;
    int m_reach;
    std::vector<Seat> m_seats;
};

} // namespace

double packedShare(const std::vector<Patch>& islands) {
    const PatchIndex patches(islands);
    double best = 0;
    for (int gap = 1; gap <= kWidestPadding && patches.size() > 2; ++gap) {
        const SeatTally tally = tallySeats(patches, gap);
        best = std::max(best, tally.firm / tally.total);
    }
    return best;
}

std::optional<std::vector<Patch>> packedSprites(const std::vector<Patch>& patches) {
    constexpr int kMostRounds = 5;
    PatchIndex index(patches);
    const double heavy = index.typicalMass() * 0.2;
    int heavyBefore = countHeavy(index, heavy);
    std::vector<Patch> sprites;
    SeatTally best;
    int bestGap = 0;
    for (int gap = 1; gap <= kWidestPadding; ++gap) {
        mergeCloserThan(index, gap);
        // Boxes that overlap are often of one sprite, but a gap that joins many is too wide.
        const int heavyNow = countHeavy(index, heavy);
        if (heavyNow < (gap == 1 ? 0.4 : 0.9) * heavyBefore) {
            break;
        }
        heavyBefore = gap == 1 ? heavyNow : heavyBefore;
        const SeatTally tally = tallySeats(index, gap);
        // Sprites that were not trimmed lie further apart than the gap, but never closer.
        if (tally.firm > 2 * best.firm) {
            best = tally;
            bestGap = gap;
            sprites = index.remaining();
        }
    }
    if (sprites.size() < 3 || best.firm < 0.5 * best.total) {
        return std::nullopt;
    }
    for (int round = 0; round < kMostRounds; ++round) {
        PartJoiner joiner(sprites, bestGap);
        if (!joiner.joinAll()) {
            break;
        }
        sprites = joiner.remaining();
    }
    return sprites;
}

} // namespace ks
