#include "widgets/theme/flat_parts.h"

#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace ks::flat {
namespace {

bool has(const QStyleOption& option, QStyle::State flags) {
    return option.state.testFlags(flags);
}

bool isHovered(const QStyleOption& option) {
    return has(option, QStyle::State_Enabled | QStyle::State_MouseOver);
}

QColor unlessDisabled(const QColor& color, const QStyleOption& option) {
    return has(option, QStyle::State_Enabled) ? color : faded(color, 0.45F);
}

void stroke(QPainter& painter, const QPolygonF& points, const QColor& color, qreal width) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

/// The box of a check box or radio button. Returns its centre.
QPointF indicator(QPainter& painter, const QStyleOption& option, qreal radius) {
    const ThemeColors& colors = themeColors();
    QRect square(0, 0, 14, 14);
    square.moveCenter(option.rect.center());
    if (option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange)) {
        box(painter, square, unlessDisabled(colors.accent, option), Qt::transparent, radius);
    } else {
        const QColor line = isHovered(option) ? colors.accent : colors.mutedText;
        box(painter, square, colors.well, unlessDisabled(line, option), radius);
    }
    return QRectF(square).center();
}

} // namespace

void box(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& line,
         qreal radius) {
    const qreal inset = line.alpha() > 0 ? 0.5 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(line);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void chevron(QPainter& painter, const QPointF& centre, Qt::ArrowType arrow,
             const QStyleOption& option, qreal size) {
    const qreal sign = arrow == Qt::DownArrow || arrow == Qt::RightArrow ? 1 : -1;
    const bool isUpright = arrow == Qt::UpArrow || arrow == Qt::DownArrow;
    const QPointF tip = (isUpright ? QPointF(0, size) : QPointF(size, 0)) * sign / 2;
    const QPointF side = isUpright ? QPointF(size, 0) : QPointF(0, size);
    stroke(painter, QList{centre - tip - side, centre + tip, centre - tip + side},
           unlessDisabled(themeColors().mutedText, option), 1.4);
}

bool isMainButton(const QStyleOption& option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           has(option, QStyle::State_Enabled);
}

void button(QPainter& painter, const QStyleOption& option) {
    const ThemeColors& colors = themeColors();
    if (isMainButton(option)) {
        box(painter, option.rect, colors.accent);
    } else if (has(option, QStyle::State_On)) {
        box(painter, option.rect, colors.selectionFill, colors.accent);
    } else {
        box(painter, option.rect, unlessDisabled(option.palette.button().color(), option),
            unlessDisabled(colors.border, option));
    }
    if (has(option, QStyle::State_Sunken)) {
        box(painter, option.rect, QColor(0, 0, 0, 40));
    } else if (isHovered(option)) {
        box(painter, option.rect, colors.hoverFill);
    }
}

bool isDropDown(const QStyleOptionToolButton& option) {
    return option.features.testFlag(QStyleOptionToolButton::HasMenu) &&
           !option.features.testFlag(QStyleOptionToolButton::MenuButtonPopup) &&
           option.toolButtonStyle != Qt::ToolButtonIconOnly;
}

void toolButton(QPainter& painter, const QStyleOption& option) {
    if (!has(option, QStyle::State_AutoRaise)) {
        button(painter, option);
    } else if (option.state.testAnyFlags(QStyle::State_On | QStyle::State_Sunken)) {
        box(painter, option.rect, unlessDisabled(themeColors().selectionFill, option));
    } else if (isHovered(option)) {
        box(painter, option.rect, themeColors().hoverFill);
    }
}

void iconAndText(QPainter& painter, const QStyleOption& option, const QIcon& icon, QSize iconSize,
                 const QString& text, const QColor& ink) {
    constexpr int kGap = 5;
    const QRect& rect = option.rect;
    const int indent = iconSize.width() + kGap;
    const QFontMetrics metrics = painter.fontMetrics();
    const int spare = rect.width() - indent - metrics.size(Qt::TextShowMnemonic, text).width();
    const QRect row = rect.adjusted(std::max(0, spare / 2), 0, 0, 0);
    const auto mirrored = [&](const QRect& part) {
        return QStyle::visualRect(option.direction, rect, part);
    };
    icon.paint(
        &painter, mirrored({{row.x(), row.y() + (row.height() - iconSize.height()) / 2}, iconSize}),
        Qt::AlignCenter, has(option, QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled,
        has(option, QStyle::State_On) ? QIcon::On : QIcon::Off);
    painter.setPen(ink);
    painter.drawText(mirrored(row.adjusted(indent, 0, 0, 0)),
                     static_cast<int>(Qt::AlignLeading | Qt::AlignVCenter) | Qt::TextHideMnemonic,
                     spare >= 0 ? text
                                : metrics.elidedText(text, Qt::ElideRight, row.width() - indent,
                                                     Qt::TextShowMnemonic));
}

void field(QPainter& painter, const QStyleOption& option, const QColor& fill) {
    const ThemeColors& colors = themeColors();
    const QColor idle = isHovered(option) ? faded(colors.mutedText, 0.7F) : colors.border;
    box(painter, option.rect, fill,
        unlessDisabled(has(option, QStyle::State_HasFocus) ? colors.accent : idle, option));
}

void checkBox(QPainter& painter, const QStyleOption& option) {
    const QPointF centre = indicator(painter, option, 3);
    QPolygonF mark;
    if (has(option, QStyle::State_NoChange)) {
        mark << QPointF(-3, 0) << QPointF(3, 0);
    } else if (has(option, QStyle::State_On)) {
        mark << QPointF(-3.5, 0.2) << QPointF(-1, 2.7) << QPointF(3.5, -2.7);
    }
    stroke(painter, mark.translated(centre), themeColors().textOnAccent, 1.8);
}

void radioButton(QPainter& painter, const QStyleOption& option) {
    const QPointF centre = indicator(painter, option, 7);
    if (has(option, QStyle::State_On)) {
        box(painter, {centre - QPointF(3, 3), QSizeF(6, 6)}, themeColors().textOnAccent);
    }
}

void tab(QPainter& painter, const QStyleOptionTab& option) {
    const ThemeColors& colors = themeColors();
    const bool isSelected = has(option, QStyle::State_Selected);
    painter.fillRect(option.rect, isSelected ? colors.panel : colors.frame);
    if (isSelected) {
        const bool isBelow = option.shape == QTabBar::RoundedSouth;
        painter.fillRect(option.rect.x(), isBelow ? option.rect.bottom() - 1 : option.rect.top(),
                         option.rect.width(), 2, colors.accent);
    } else if (isHovered(option)) {
        painter.fillRect(option.rect, colors.hoverFill);
    }
}

void menuItem(QPainter& painter, const QStyleOptionMenuItem& option) {
    const ThemeColors& colors = themeColors();
    const QRect row = option.rect.adjusted(4, 0, -4, 0);
    const auto mirrored = [&](const QRect& rect) {
        return QStyle::visualRect(option.direction, option.rect, rect);
    };
    const auto write = [&](const QString& text, int indent, Qt::Alignment side, const QColor& ink) {
        painter.setPen(unlessDisabled(ink, option));
        painter.drawText(mirrored(row.adjusted(indent, 0, -10, 0)),
                         static_cast<int>(side | Qt::AlignVCenter) | Qt::TextHideMnemonic, text);
    };
    if (option.menuItemType == QStyleOptionMenuItem::Separator) {
        if (option.text.isEmpty()) {
            painter.fillRect(row.x(), row.center().y(), row.width(), 1, colors.border);
        }
        write(option.text, 6, Qt::AlignLeading, colors.mutedText);
        return;
    }
    if (has(option, QStyle::State_Selected | QStyle::State_Enabled)) {
        box(painter, row, colors.selectionFill);
    }
    // A switch shows only its tick, since an icon would hide whether it is on.
    const QIcon tick = option.checked ? themedIcon("check", colors.accent) : QIcon();
    const QIcon& icon = option.checkType == QStyleOptionMenuItem::NotCheckable ? option.icon : tick;
    icon.paint(&painter, mirrored({row.x() + 6, row.center().y() - 7, 16, 16}), Qt::AlignCenter,
               has(option, QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
    write(option.text.section('\t', 0, 0), 30, Qt::AlignLeading, colors.text);
    write(option.text.section('\t', 1), 30, Qt::AlignTrailing, colors.mutedText);
    if (option.menuItemType == QStyleOptionMenuItem::SubMenu) {
        chevron(painter, QRectF(mirrored(row.adjusted(row.width() - 22, 0, 0, 0))).center(),
                option.direction == Qt::LeftToRight ? Qt::RightArrow : Qt::LeftArrow, option);
    }
}

void scrollHandle(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle) {
    if (option.minimum < option.maximum) {
        const bool isLit = isHovered(option) || has(option, QStyle::State_Sunken);
        const int inset = isLit ? 2 : 3;
        box(painter, handle.adjusted(inset, inset, -inset, -inset),
            faded(themeColors().mutedText, isLit ? 0.8F : 0.45F), Qt::transparent, 3);
    }
}

void slider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle) {
    const ThemeColors& colors = themeColors();
    const QPointF knob = QRectF(handle).center();
    const QRectF groove = option.rect.adjusted(2, 2, -2, -2);
    const bool isHorizontal = option.orientation == Qt::Horizontal;
    const QPointF start =
        isHorizontal ? QPointF(groove.left(), knob.y()) : QPointF(knob.x(), groove.top());
    const QPointF end =
        isHorizontal ? QPointF(groove.right(), knob.y()) : QPointF(knob.x(), groove.bottom());
    stroke(painter, QList{start, end}, colors.border, 3);
    stroke(painter, QList{option.upsideDown ? end : start, knob},
           unlessDisabled(colors.accent, option), 3);
    box(painter, {knob - QPointF(6, 6), QSizeF(12, 12)},
        has(option, QStyle::State_Enabled) ? colors.accent : colors.border, colors.panel, 6);
}

} // namespace ks::flat
