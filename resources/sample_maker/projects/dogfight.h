#pragma once

#include "resources/sample_maker/projects/builder.h"

namespace ks::samples {

/// The clips and animations of quickfire that the dogfight is staged with.
struct Squadron {
    Id plane = kNoId;
    Id enemy = kNoId;
    /// Upside down, so that it is upright when a path turns it to the left.
    Id enemyWestward = kNoId;
    Id bullet = kNoId;
    Id enemyBullet = kNoId;
    /// One puff of a burning engine's smoke.
    Id smoke = kNoId;
    Id sky = kNoId;
    std::vector<Id> clouds;
    /// Motions for any plane.
    Id struck = kNoId;
    Id explode = kNoId;
};

/// Adds what only the dogfight needs, and returns its tree.
Node stageDogfight(SampleBuilder& sample, const Squadron& squadron);

} // namespace ks::samples
