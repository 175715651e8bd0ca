#pragma once

#include "tests/support/driver/editor_driver.h"

namespace ks::test {

/// Clicks the Effects tab, and returns where that preset's thumbnail is.
Place showPreset(EditorDriver& editor, const QString& name);

} // namespace ks::test
