#pragma once

#include "tests/support/common/random_project.h"

namespace ks::test {

/// Scatters Flash, Blend, Shake and Emit nodes through the animations, gives their children looks,
/// and adds cues. The project still passes the check without errors.
void addRandomEffects(Project& project, Random& random);

} // namespace ks::test
