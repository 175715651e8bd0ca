#pragma once

#include "tests/support/driver/editor_driver.h"

namespace ks::test {

/// Where the current tool's handle of that name is in the world. The last counts.
QPointF handlePlace(const EditorDriver& editor, const QString& name);
/// `by` is in the world.
void dragHandle(const EditorDriver& editor, const QString& name, QPointF by,
                Qt::KeyboardModifiers keys = {});
/// Takes the handle that turns a sprite round `centre`, clockwise, in steps of 15 degrees.
void turnByHand(const EditorDriver& editor, QPointF centre, int degrees);

} // namespace ks::test
