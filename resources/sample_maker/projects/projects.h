#pragma once

#include "resources/sample_maker/projects/builder.h"

namespace ks::samples {

void buildQuickfire(SampleBuilder& sample);
void buildTitleScreen(SampleBuilder& sample);
void buildTurrets(SampleBuilder& sample);
void buildSoldier(SampleBuilder& sample);

} // namespace ks::samples
