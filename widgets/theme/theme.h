#pragma once

#include <QColor>

#include <cstdint>

namespace ks {

enum class Theme : std::uint8_t { Dark, Light };

/// Sets the application's style and palette. Open windows follow at once.
void applyTheme(Theme theme);

/// Makes applyTheme() leave the style alone, and set only the palette.
void keepCurrentStyle();

/// The theme that the application's palette is closest to.
Theme currentTheme();

/// Colours for custom painting.
struct ThemeColors {
    /// Between panels, and behind menus, toolbars and tabs.
    QColor frame;
    QColor panel;
    /// Lists, fields and the timeline's rows.
    QColor well;
    /// Buttons, cards and rulers.
    QColor raised;
    QColor border;
    QColor text;
    /// Hints, units and ruler labels.
    QColor mutedText;
    /// Selection, focus and the main button.
    QColor accent;
    QColor textOnAccent;
    /// Translucent: lay them over a row.
    QColor selectionFill;
    QColor hoverFill;

    /// Around a sheet or a picture.
    QColor backdrop;
    QColor checkerDark;
    QColor checkerLight;
    /// Translucent.
    QColor grid;
    QColor origin;
    QColor playhead;
    QColor path;
    QColor socket;
    QColor hitbox;
    QColor event;
    QColor onionBefore;
    QColor onionAfter;

    QColor error;
    QColor warning;
    QColor success;

    /// The families of nodes. Text on them is `textOnNode`.
    QColor clipNode;
    QColor motionNode;
    QColor effectNode;
    QColor attachNode;
    QColor eventNode;
    QColor containerNode;
    QColor textOnNode;
};

/// The current theme's colours. Ask each time you paint.
const ThemeColors& themeColors();

/// The colour with that share of its opacity.
QColor faded(QColor color, double opacity);

} // namespace ks
