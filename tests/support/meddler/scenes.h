#pragma once

#include "tests/support/meddler/record.h"

/// Crowded scenes on the frozen pack "every-option", whose results have been recorded.
namespace ks::test {

/// Uses only what release 1.0 had and got right, so it also runs on that release's library.
Record playRelease1Scene(const kinesprite::Pack& pack);

/// Plays a scene that uses all that the runtime has, with and without snapping to pixels. The text
/// is that of tests/released/fixtures/scene-hashes.txt.
std::string hashesOfWholeScene(const kinesprite::Pack& pack);

} // namespace ks::test
