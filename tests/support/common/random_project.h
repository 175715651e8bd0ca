#pragma once

#include "project/model/project.h"

#include <iterator>
#include <random>

namespace ks::test {

/// Seeded choices that are the same with every standard library.
class Random {
public:
    explicit Random(std::uint32_t seed) : m_engine(seed) {}

    /// Both ends included.
    int between(int least, int most) {
        return least + static_cast<int>(m_engine() % static_cast<std::uint32_t>(most - least + 1));
    }
    bool oneIn(int count) { return between(1, count) == 1; }
    /// In hundredths.
    double real(int least, int most) { return between(least * 100, most * 100) / 100.0; }
    QPoint point(int reach) { return {between(-reach, reach), between(-reach, reach)}; }
    /// From 20 ms to about half a second. Most are round, so that boundaries often coincide.
    Ticks time();

    template <class List>
    auto pick(const List& items) {
        return items[between(0, static_cast<int>(std::size(items)) - 1)];
    }

    /// One of an enumeration's values up to `last`.
    template <class Enum>
    Enum upTo(Enum last) {
        return static_cast<Enum>(between(0, static_cast<int>(last)));
    }

private:
    std::mt19937 m_engine;
};

/// A tree without ids, at most `levels` deep, of any kinds of node but the effects. It links only
/// to what the project already has, so adding it as a new animation makes no cycle.
Node randomTree(Random& random, const Project& project, int levels);

/// A few sheets with sockets and hitboxes, clips of every direction, and animations that use and
/// attach earlier ones. An odd seed adds effects and cues. It passes the check without errors and
/// has no files.
Project randomProject(std::uint32_t seed);

} // namespace ks::test
