#pragma once

#include "project/model/project.h"

#include <string>

namespace ks::test {

/// An animation's tree on one line, such as "Composite(Clip:plane Timed:500ms(~Blink))".
/// A tilde marks a muted node.
std::string outline(const Project& project, Id animation);

/// The animation's first node that is of the kind, or plays the thing, with that name.
/// Throws Error if there is none.
Id nodeNamed(const Project& project, Id animation, const QString& name);

} // namespace ks::test
