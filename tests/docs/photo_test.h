#pragma once

#include "tests/support/driver/editor_test.h"

namespace ks::test {

/// A test that takes pictures for the manual. They are kept only if KINESPRITE_PICTURES names a
/// folder for them.
class PhotoTest : public EditorTest {
protected:
    /// Where the picture with that file name goes. The manual must already have one of that name.
    QString picturePath(const QString& name) const;
    /// Takes `area` of the window, or else all of it.
    void photograph(const QString& name, const QRect& area = {});
    /// Where a widget is in the window.
    QRect areaOf(const QString& widget) const;
};

} // namespace ks::test
