#pragma once

namespace ks::test {

void registerDragBenchmarks();

} // namespace ks::test
