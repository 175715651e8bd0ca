#include "tests/fuzz/targets/fuzz_targets.h"

namespace ks::fuzz {

std::vector<Target> allTargets() {
    return {pngTarget(),       gifTarget(),          picturesTarget(), asepriteTarget(),
            jsonAtlasTarget(), otherAtlasesTarget(), packTarget(),     savedWorldTarget(),
            projectTarget(),   soundTarget()};
}

void require(bool holds, const char* promise) {
    if (!holds) {
        qFatal("Broken promise: %s", promise);
    }
}

} // namespace ks::fuzz
