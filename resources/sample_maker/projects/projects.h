#pragma once

#include "resources/sample_maker/projects/builder.h"

namespace ks::samples {

void buildQuickfire(SampleBuilder& sample);
void buildTitleScreen(SampleBuilder& sample);
void buildTurrets(SampleBuilder& sample);
void buildSoldier(SampleBuilder& sample);
void buildAdventurer(SampleBuilder& sample);
/// The editor's presets, for sprites of about `size` pixels. `suffix` ends the names of the art.
void buildPresets(SampleBuilder& sample, int size, const QString& suffix);

} // namespace ks::samples
