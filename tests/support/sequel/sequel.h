#pragma once

#include <kinesprite/kinesprite.hpp>

#include <string>

/// How a frozen saved world goes on. The calls are frozen too, because their results are.
namespace ks::test {

/// An empty world with life events. The first pack is the oldest.
kinesprite::World worldOf(const std::vector<kinesprite::Pack>& packs);

/// Plays on for a few seconds, and gives a line of JSON for each moment, starting with the present.
/// Nothing in it depends on where the art lies on the pages.
std::string playSequel(kinesprite::World& world, const std::vector<kinesprite::Pack>& packs);

} // namespace ks::test
