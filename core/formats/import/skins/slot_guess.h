#pragma once

#include "formats/import/skin_import.h"

namespace ks::art {

/// How far in front a slot of this name usually lies. Those behind the body are below 0.
int usualDepthOf(const QString& slot);

/// Whether the plan's art hides most of the sheets' own, as another hero does and clothes do not.
bool coversOwnArt(const SkinPlan& plan, const Project& project, const ArtLibrary& art);

} // namespace ks::art
