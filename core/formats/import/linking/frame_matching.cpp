#include "formats/import/linking/frame_matching.h"

#include "formats/import/linking/fingerprints.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <map>

namespace ks::art {
namespace {

using Indices = std::vector<std::size_t>;

/// Aligning costs the product of two runs' lengths; past this they are paired in order.
constexpr std::size_t kLargestAlignment = 4'000'000;

class FrameMatcher {
public:
    FrameMatcher(std::span<const Frame> old, std::span<const Frame> fresh)
        : m_old(old), m_fresh(fresh), m_oldOf(fresh.size()), m_freshOf(old.size()) {}

    FrameMatches match() {
        if (!pairIfNothingMoved()) {
            pairEqualPixels(true);
            pairEqualNeighbours();
            pairEqualPixels(false);
            pairByName();
            pairRepaintedRuns();
        }
        return m_oldOf;
    }

private:
    void pair(std::size_t old, std::size_t fresh) {
        m_freshOf[old] = fresh;
        m_oldOf[fresh] = old;
    }

    bool isSamePlace(std::size_t old, std::size_t fresh) const {
        const Frame& frame = m_fresh[fresh];
        return frame.source.isEmpty() ? m_old[old].rect == frame.rect
                                      : m_old[old].source == frame.source;
    }

    /// Painting one frame to look like another is not a move: a move leaves pixels elsewhere
    /// that are no longer where they were.
    bool pairIfNothingMoved() {
        Indices present;
        QSet<std::uint64_t> vacated;
        for (std::size_t old = 0; old < m_old.size(); ++old) {
            const std::size_t fresh = present.size();
            if (m_old[old].missing) {
                vacated.insert(m_old[old].fingerprint);
                continue;
            }
            if (fresh == m_fresh.size() || !isSamePlace(old, fresh)) {
                return false;
            }
            if (m_old[old].fingerprint != m_fresh[fresh].fingerprint) {
                vacated.insert(m_old[old].fingerprint);
            }
            present.push_back(old);
        }
        if (present.size() != m_fresh.size()) {
            return false;
        }
        for (std::size_t fresh = 0; fresh < present.size(); ++fresh) {
            if (m_old[present[fresh]].fingerprint != m_fresh[fresh].fingerprint &&
                vacated.contains(m_fresh[fresh].fingerprint)) {
                return false;
            }
        }
        for (std::size_t fresh = 0; fresh < present.size(); ++fresh) {
            pair(present[fresh], fresh);
        }
        return true;
    }

    /// Frames with equal pixels pair up in order. It is only certain if as many are left as were.
    void pairEqualPixels(bool onlyIfCertain) {
        std::map<std::uint64_t, std::pair<Indices, Indices>> groups;
        for (std::size_t old = 0; old < m_old.size(); ++old) {
            if (!m_freshOf[old]) {
                groups[m_old[old].fingerprint].first.push_back(old);
            }
        }
        for (std::size_t fresh = 0; fresh < m_fresh.size(); ++fresh) {
            if (!m_oldOf[fresh]) {
                groups[m_fresh[fresh].fingerprint].second.push_back(fresh);
            }
        }
        for (const auto& [fingerprint, group] : groups) {
            if (!onlyIfCertain || group.first.size() == group.second.size()) {
                pairInOrder(group.first, group.second);
            }
        }
    }

    void pairInOrder(const Indices& old, const Indices& fresh) {
        for (std::size_t i = 0; i < std::min(old.size(), fresh.size()); ++i) {
            pair(old[i], fresh[i]);
        }
    }

    void pairIfEqual(std::size_t old, std::size_t fresh) {
        if (fresh < m_fresh.size() && !m_freshOf[old] && !m_oldOf[fresh] &&
            m_old[old].fingerprint == m_fresh[fresh].fingerprint) {
            pair(old, fresh);
        }
    }

    /// Of several equal frames, the one next to a frame that was found is the right one.
    void pairEqualNeighbours() {
        for (std::size_t old = 0; old < m_old.size(); ++old) {
            if (old == 0 || m_freshOf[old - 1]) {
                pairIfEqual(old, old == 0 ? 0 : *m_freshOf[old - 1] + 1);
            }
        }
        for (std::size_t next = m_old.size(); next > 0; --next) {
            const auto after = next == m_old.size() ? m_fresh.size() : m_freshOf[next];
            if (after.value_or(0) > 0) {
                pairIfEqual(next - 1, *after - 1);
            }
        }
    }

    /// Names are worthless once the frames that were found show them to be renumbered.
    void pairByName() {
        QHash<QString, std::size_t> unpaired;
        for (std::size_t fresh = 0; fresh < m_fresh.size(); ++fresh) {
            if (m_fresh[fresh].name.isEmpty() ||
                (m_oldOf[fresh] && !isSamePlace(*m_oldOf[fresh], fresh))) {
                return;
            }
            if (!m_oldOf[fresh]) {
                unpaired.insert(m_fresh[fresh].source, fresh);
            }
        }
        for (const bool missing : {false, true}) {
            for (std::size_t old = 0; old < m_old.size(); ++old) {
                if (m_old[old].missing == missing && !m_freshOf[old] &&
                    unpaired.contains(m_old[old].source)) {
                    pair(old, unpaired.take(m_old[old].source));
                }
            }
        }
    }

    /// Old frames that were not found are the repainted ones among the new frames that stand
    /// between the same neighbours.
    void pairRepaintedRuns() {
        for (std::size_t old = 0; old < m_old.size(); ++old) {
            if (m_freshOf[old]) {
                continue;
            }
            std::size_t fresh = old == 0 ? 0 : *m_freshOf[old - 1] + 1;
            Indices oldRun;
            for (; old < m_old.size() && !m_freshOf[old]; ++old) {
                oldRun.push_back(old);
            }
            Indices freshRun;
            for (; fresh < m_fresh.size() && !m_oldOf[fresh]; ++fresh) {
                freshRun.push_back(fresh);
            }
            if (oldRun.size() * freshRun.size() > kLargestAlignment) {
                pairInOrder(oldRun, freshRun);
            } else {
                align(oldRun, freshRun);
            }
        }
    }

    int unlikeness(std::size_t old, std::size_t fresh) const {
        const std::uint64_t seen = m_old[old].fingerprint;
        const int outline = seen == 0 ? 0 : outlineDistance(seen, m_fresh[fresh].fingerprint);
        // A frame that was there a moment ago has the better claim than one that was not.
        constexpr int kWasMissing = 100;
        return 2 * outline + (isSamePlace(old, fresh) ? 0 : 1) +
               (m_old[old].missing ? kWasMissing : 0);
    }

    /// Pairs every frame of the shorter run, in order, with the most alike of the longer.
    void align(const Indices& old, const Indices& fresh) {
        const bool fewerOld = old.size() < fresh.size();
        const std::size_t pairs = std::min(old.size(), fresh.size());
        const std::size_t spare = std::max(old.size(), fresh.size()) - pairs;
        const auto ends = [&](std::size_t number, std::size_t skipped) {
            return fewerOld ? std::pair(old[number], fresh[number + skipped])
                            : std::pair(old[number + skipped], fresh[number]);
        };
        // The least cost of the first n pairs, with at most s frames of the longer run skipped.
        std::vector<std::vector<int>> cost(pairs + 1, std::vector<int>(spare + 1));
        for (std::size_t n = 1; n <= pairs; ++n) {
            for (std::size_t s = 0; s <= spare; ++s) {
                const auto [from, to] = ends(n - 1, s);
                const int paired = cost[n - 1][s] + unlikeness(from, to);
                cost[n][s] = s > 0 ? std::min(paired, cost[n][s - 1]) : paired;
            }
        }
        for (std::size_t n = pairs, s = spare; n > 0; --n) {
            while (s > 0 && cost[n][s - 1] == cost[n][s]) {
                --s;
            }
            const auto [from, to] = ends(n - 1, s);
            pair(from, to);
        }
    }

    std::span<const Frame> m_old;
    std::span<const Frame> m_fresh;
    FrameMatches m_oldOf;
    FrameMatches m_freshOf;
};

} // namespace

FrameMatches matchFrames(std::span<const Frame> old, std::span<const Frame> fresh) {
    return FrameMatcher(old, fresh).match();
}

} // namespace ks::art
