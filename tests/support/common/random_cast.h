#pragma once

#include "tests/support/common/random_project.h"

namespace ks::test {

/// A random project with facings, skins and characters too. The characters test the inputs "a" and
/// "b" against 1 and 2, and have the triggers "hurt" and "attack". It passes the check without
/// errors.
Project randomCast(std::uint32_t seed);

} // namespace ks::test
