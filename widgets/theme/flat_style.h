#pragma once

#include <QProxyStyle>

namespace ks {

/// Fusion's layout and behaviour, drawn flat in the theme's colours. It is a style rather than a
/// style sheet so that palettes set on single widgets keep working.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}
};

} // namespace ks
