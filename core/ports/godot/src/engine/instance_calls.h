#pragma once

#include "engine/interface.h"

namespace ks::godot {

/// The part of a class's description that passes Godot's calls on to an Instance.
GDExtensionClassCreationInfo5 instanceCalls();

} // namespace ks::godot
