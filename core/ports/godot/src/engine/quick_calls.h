#pragma once

#include "engine/geometry.h"
#include "engine/interface.h"

/// The engine's methods that run for each sprite on each frame, when finding one by its name would
/// take longer than the method does.
namespace ks::godot::quick {

/// Finds them. Call it once Godot has its scene classes.
void load();

bool isInsideTree(GDExtensionObjectPtr node);
double frameSeconds(GDExtensionObjectPtr node);
double physicsFrameSeconds(GDExtensionObjectPtr node);

bool isVisibleInTree(GDExtensionObjectPtr item);
Transform2D globalTransform(GDExtensionObjectPtr item);
Rid canvasItem(GDExtensionObjectPtr item);
void queueRedraw(GDExtensionObjectPtr item);

void clear(Rid item);
void addTransform(Rid item, const Transform2D& transform);
/// A negative width or height flips the picture, and the position stays its top-left corner.
void addTextureRegion(Rid item, const Rect2& place, Rid texture, const Rect2& region,
                      const Color& tint);

} // namespace ks::godot::quick
