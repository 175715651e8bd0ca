#pragma once

#include "project/project.h"

#include <string>

namespace ks::test {

/// An animation's tree on one line, such as "Composite(Clip:plane Timed:500ms(~Blink))".
/// A tilde marks a muted node.
std::string outline(const Project& project, Id animation);

} // namespace ks::test
