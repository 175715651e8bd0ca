#pragma once

#include "project/art/art.h"
#include "project/model/project.h"

namespace ks {

/// The share of their width, about the middle, that holds the art of most of a clip's frames.
/// Narrow cards leave the rest out. A long clip is judged by a sample of its steps.
double artWidthShare(const Project& project, const ArtLibrary& art, const Clip& clip);

} // namespace ks
