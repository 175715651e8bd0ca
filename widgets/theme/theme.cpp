#include "widgets/theme/theme.h"

#include "widgets/theme/flat_style.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

#include <cmath>

namespace ks {
namespace {

constexpr const char* kKeptProperty = "keptByThemes";

ThemeColors darkColors() {
    return {.frame = 0x17191f,
            .panel = 0x262932,
            .well = 0x1d2027,
            .raised = 0x353945,
            .border = 0x434857,
            .text = 0xdfe2ea,
            .mutedText = 0x969db0,
            .accent = 0x5ea2ff,
            .textOnAccent = 0x0c1526,
            .selectionFill = {94, 162, 255, 64},
            .hoverFill = {255, 255, 255, 18},
            .backdrop = 0x1d2027,
            .checkerDark = 0x3a3e49,
            .checkerLight = 0x434854,
            .grid = {255, 255, 255, 26},
            .origin = 0xaab2c5,
            .playhead = 0xff6b5e,
            .path = 0x5fd6a4,
            .socket = 0xffc94d,
            .hitbox = 0xff6f9c,
            .event = 0xf0d264,
            .onionBefore = 0xff6b5e,
            .onionAfter = 0x52c7ff,
            .error = 0xff7570,
            .warning = 0xf5bd4f,
            .success = 0x68d391,
            .clipNode = 0x6ea8f5,
            .motionNode = 0x5cc79d,
            .effectNode = 0xb796f0,
            .attachNode = 0xf59b5c,
            .eventNode = 0xe6cb62,
            .containerNode = 0x959eb5,
            .textOnNode = 0x12151c};
}

ThemeColors lightColors() {
    return {.frame = 0xd9dce3,
            .panel = 0xf1f2f6,
            .well = 0xffffff,
            .raised = 0xe2e5ec,
            .border = 0xbcc1cd,
            .text = 0x20242e,
            .mutedText = 0x5a6173,
            .accent = 0x1f68d6,
            .textOnAccent = 0xffffff,
            .selectionFill = {31, 104, 214, 52},
            .hoverFill = {20, 30, 60, 18},
            .backdrop = 0xe4e6ec,
            .checkerDark = 0xc6cad3,
            .checkerLight = 0xd4d7df,
            .grid = {0, 0, 0, 30},
            .origin = 0x4c5468,
            .playhead = 0xdc3a2c,
            .path = 0x0b8558,
            .socket = 0xb86e00,
            .hitbox = 0xd62a68,
            .event = 0x957000,
            .onionBefore = 0xe8483a,
            .onionAfter = 0x1490dc,
            .error = 0xc42b26,
            .warning = 0x9a6200,
            .success = 0x187a43,
            .clipNode = 0x2f6fd0,
            .motionNode = 0x14805a,
            .effectNode = 0x7d52cc,
            .attachNode = 0xbd5612,
            .eventNode = 0x8f6f00,
            .containerNode = 0x646d85,
            .textOnNode = 0xffffff};
}

const ThemeColors& colorsOf(Theme theme) {
    static const ThemeColors dark = darkColors();
    static const ThemeColors light = lightColors();
    return theme == Theme::Dark ? dark : light;
}

QColor blend(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QPalette paletteOf(const ThemeColors& colors) {
    QPalette palette(colors.raised, colors.panel);
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, const QColor& color) {
        for (const auto role : roles) {
            palette.setColor(role, color);
        }
    };
    set({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText},
        colors.text);
    set({QPalette::Base, QPalette::ToolTipBase}, colors.well);
    set({QPalette::AlternateBase}, colors.panel);
    set({QPalette::Link, QPalette::LinkVisited}, colors.accent);
    // A selection is a tint rather than the full accent, so that text and icons keep their colours.
    set({QPalette::Highlight}, blend(colors.well, colors.accent, 0.32F));
    set({QPalette::HighlightedText}, colors.text);
    set({QPalette::PlaceholderText}, colors.mutedText);
    set({QPalette::Light, QPalette::Midlight, QPalette::Mid}, colors.border);
    set({QPalette::Dark, QPalette::Shadow}, colors.frame);
    set({QPalette::BrightText}, colors.error);

    QColor disabled = colors.mutedText;
    disabled.setAlpha(150);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, disabled);
    }
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr &&
        !QApplication::style()->property(kKeptProperty).toBool()) {
        QApplication::setStyle(new FlatStyle);
    }
    const QPalette palette = paletteOf(colorsOf(theme));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void keepCurrentStyle() {
    QApplication::style()->setProperty(kKeptProperty, true);
}

Theme currentTheme() {
    const bool isDark = QGuiApplication::palette().color(QPalette::Window).lightness() < 128;
    return isDark ? Theme::Dark : Theme::Light;
}

const ThemeColors& themeColors() {
    return colorsOf(currentTheme());
}

QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(color.alphaF() * opacity));
    return color;
}

} // namespace ks
