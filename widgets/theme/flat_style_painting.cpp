#include "widgets/theme/flat_parts.h"
#include "widgets/theme/flat_style.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QAbstractItemView>
#include <QMenuBar>
#include <QPainter>

namespace ks {
namespace {

/// Draws a part of the window's frame. Returns false for any other element.
bool drawFramePrimitive(QStyle::PrimitiveElement element, const QStyleOption& option,
                        QPainter& painter) {
    const ThemeColors& colors = themeColors();
    const QRect& rect = option.rect;
    switch (element) {
    case QStyle::PE_FrameStatusBarItem:
    case QStyle::PE_FrameTabBarBase:
    case QStyle::PE_FrameMenu:
    case QStyle::PE_FrameDefaultButton:
    case QStyle::PE_IndicatorToolBarHandle:
        return true;
    case QStyle::PE_PanelStatusBar:
    case QStyle::PE_IndicatorDockWidgetResizeHandle:
        painter.fillRect(rect, colors.frame);
        return true;
    case QStyle::PE_Frame:
    case QStyle::PE_FrameTabWidget:
    case QStyle::PE_FrameDockWidget:
        flat::box(painter, rect, Qt::transparent, colors.frame, 0);
        return true;
    case QStyle::PE_FrameGroupBox:
        flat::box(painter, rect.adjusted(0, 3, 0, 0), Qt::transparent, colors.border);
        return true;
    case QStyle::PE_PanelMenu:
    case QStyle::PE_PanelTipLabel:
        flat::box(painter, rect, colors.well, colors.border, 0);
        return true;
    case QStyle::PE_IndicatorToolBarSeparator:
        painter.fillRect(option.state.testFlag(QStyle::State_Horizontal)
                             ? QRect(rect.center().x(), rect.y() + 5, 1, rect.height() - 10)
                             : QRect(rect.x() + 5, rect.center().y(), rect.width() - 10, 1),
                         colors.border);
        return true;
    default:
        return false;
    }
}

Qt::ArrowType arrowOf(QStyle::PrimitiveElement element, const QStyleOption& option) {
    switch (element) {
    case QStyle::PE_IndicatorArrowUp:
        return Qt::UpArrow;
    case QStyle::PE_IndicatorArrowDown:
        return Qt::DownArrow;
    case QStyle::PE_IndicatorArrowLeft:
        return Qt::LeftArrow;
    case QStyle::PE_IndicatorArrowRight:
        return Qt::RightArrow;
    case QStyle::PE_IndicatorBranch:
        if (option.state.testFlag(QStyle::State_Children)) {
            return option.state.testFlag(QStyle::State_Open) ? Qt::DownArrow : Qt::RightArrow;
        }
        return Qt::NoArrow;
    default:
        return Qt::NoArrow;
    }
}

void drawItemBackground(QPainter& painter, const QStyleOptionViewItem& item) {
    painter.fillRect(item.rect, item.backgroundBrush);
    if (item.state.testFlag(QStyle::State_Selected)) {
        painter.fillRect(item.rect, item.palette.highlight());
    } else if (item.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled)) {
        painter.fillRect(item.rect, themeColors().hoverFill);
    }
}

void drawButtonLabel(QPainter& painter, QStyleOptionButton button, const QStyle& plain,
                     const QWidget* widget) {
    if (flat::isMainButton(button)) {
        const QColor ink = themeColors().textOnAccent;
        button.palette.setColor(QPalette::ButtonText, ink);
        if (const QIcon icon = themedIcon(button.icon.name(), ink); !icon.isNull()) {
            button.icon = icon;
        }
    }
    if (button.icon.isNull() || button.text.isEmpty() ||
        button.features.testFlag(QStyleOptionButton::HasMenu)) {
        plain.drawControl(QStyle::CE_PushButtonLabel, &button, &painter, widget);
    } else {
        flat::iconAndText(painter, button, button.icon, button.iconSize, button.text,
                          button.palette.buttonText().color());
    }
}

bool hasIconBesideText(const QStyleOptionToolButton& tool) {
    return tool.toolButtonStyle == Qt::ToolButtonTextBesideIcon && !tool.icon.isNull() &&
           !tool.text.isEmpty() && tool.arrowType == Qt::NoArrow;
}

void drawProgress(QPainter& painter, const QStyleOptionProgressBar& bar) {
    QRectF done = bar.rect;
    done.setWidth(done.width() * qMax(0.0, 1.0 * bar.progress - bar.minimum) /
                  (1.0 * bar.maximum - bar.minimum));
    flat::box(painter, done, bar.palette.highlight().color());
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    if (element == PE_Frame && widget != nullptr && widget->windowType() == Qt::Popup) {
        // A combo box's list is edged like a menu.
        element = PE_PanelMenu;
    }
    if (drawFramePrimitive(element, *option, *painter)) {
        return;
    }
    if (const Qt::ArrowType arrow = arrowOf(element, *option); arrow != Qt::NoArrow) {
        flat::chevron(*painter, QRectF(option->rect).center(), arrow, *option,
                      qMin(3.5, option->rect.width() / 3.0));
        return;
    }
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
    if (element == PE_PanelButtonCommand) {
        flat::button(*painter, *option);
    } else if (element == PE_PanelButtonTool || element == PE_IndicatorButtonDropDown) {
        flat::toolButton(*painter, *option);
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
        flat::checkBox(*painter, *option);
    } else if (element == PE_IndicatorRadioButton) {
        flat::radioButton(*painter, *option);
    } else if (element == PE_PanelLineEdit && frame != nullptr && frame->lineWidth > 0) {
        flat::field(*painter, *option, option->palette.base().color());
    } else if (element == PE_PanelItemViewItem && item != nullptr) {
        drawItemBackground(*painter, *item);
    } else if (element == PE_FrameFocusRect) {
        // In a list the selection already shows where the keys go.
        if (option->state.testFlag(State_KeyboardFocusChange) &&
            qobject_cast<const QAbstractItemView*>(widget) == nullptr) {
            flat::box(*painter, option->rect, Qt::transparent, themeColors().accent, 3);
        }
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const ThemeColors& colors = themeColors();
    const QRect& rect = option->rect;
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* menuItem = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);
    const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(option);
    const auto* progress = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    painter->save();
    if (element == CE_ToolBar) {
        const bool isInMenuBar = widget != nullptr && qobject_cast<QMenuBar*>(widget->parent());
        painter->fillRect(rect, isInMenuBar ? colors.frame : option->palette.window().color());
    } else if (element == CE_MenuBarEmptyArea || element == CE_Splitter) {
        painter->fillRect(rect, colors.frame);
    } else if (element == CE_MenuBarItem && menuItem != nullptr) {
        painter->fillRect(rect, colors.frame);
        if (option->state.testFlag(State_Selected)) {
            flat::box(*painter, rect.adjusted(0, 2, 0, -2), colors.selectionFill);
        }
        painter->setPen(option->palette.windowText().color());
        painter->drawText(rect, int{Qt::AlignCenter} | Qt::TextHideMnemonic, menuItem->text);
    } else if (element == CE_MenuItem && menuItem != nullptr) {
        flat::menuItem(*painter, *menuItem);
    } else if (element == CE_TabBarTabShape && tab != nullptr) {
        flat::tab(*painter, *tab);
    } else if (element == CE_TabBarTabLabel && tab != nullptr &&
               !tab->state.testFlag(State_Selected)) {
        QStyleOptionTab quiet = *tab;
        quiet.palette.setColor(QPalette::WindowText, colors.mutedText);
        QProxyStyle::drawControl(element, &quiet, painter, widget);
    } else if (element == CE_PushButtonLabel && button != nullptr) {
        drawButtonLabel(*painter, *button, *baseStyle(), widget);
    } else if (element == CE_ToolButtonLabel && tool != nullptr && hasIconBesideText(*tool)) {
        painter->setFont(tool->font);
        flat::iconAndText(*painter, *tool, tool->icon, tool->iconSize, tool->text,
                          tool->palette.buttonText().color());
    } else if (element == CE_ComboBoxLabel && combo != nullptr && !combo->editable) {
        const QRect field = subControlRect(CC_ComboBox, combo, SC_ComboBoxEditField, widget);
        const int icon = combo->currentIcon.isNull() ? 0 : combo->iconSize.width() + 4;
        QStyleOptionComboBox fitted = *combo;
        fitted.currentText =
            combo->fontMetrics.elidedText(combo->currentText, Qt::ElideRight, field.width() - icon);
        QProxyStyle::drawControl(element, &fitted, painter, widget);
    } else if (element == CE_DockWidgetTitle && dock != nullptr && !dock->verticalTitleBar) {
        QFont font = painter->font();
        font.setWeight(QFont::DemiBold);
        painter->setFont(font);
        painter->setPen(colors.mutedText);
        painter->drawText(rect.adjusted(8, 0, -8, 0), int{Qt::AlignVCenter} | Qt::TextHideMnemonic,
                          dock->title);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(rect, colors.panel);
        painter->fillRect(rect.x(), rect.bottom(), rect.width(), 1, colors.frame);
        painter->fillRect(rect.right(), rect.y(), 1, rect.height(), colors.frame);
    } else if (element == CE_ProgressBarGroove) {
        flat::box(*painter, rect, colors.well, colors.border);
    } else if (element == CE_ProgressBarContents && progress != nullptr &&
               progress->maximum > progress->minimum) {
        drawProgress(*painter, *progress);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
    painter->restore();
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto rectOf = [&](SubControl part) {
        return subControlRect(control, option, part, widget);
    };
    const auto* range = qstyleoption_cast<const QStyleOptionSlider*>(option);
    const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);
    const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    if (control == CC_ScrollBar && range != nullptr) {
        painter->fillRect(option->rect, option->palette.window());
        flat::scrollHandle(*painter, *range, rectOf(SC_ScrollBarSlider));
    } else if (control == CC_Slider && range != nullptr) {
        flat::slider(*painter, *range, rectOf(SC_SliderHandle));
    } else if (control == CC_ComboBox && combo != nullptr) {
        flat::field(*painter, *option,
                    option->palette.color(combo->editable ? QPalette::Base : QPalette::Button));
        flat::chevron(*painter, QRectF(rectOf(SC_ComboBoxArrow)).center(), Qt::DownArrow, *option);
    } else if (control == CC_ToolButton && tool != nullptr && flat::isDropDown(*tool)) {
        // The arrow goes after the text, as in a combo box, rather than into the corner.
        QStyleOptionToolButton plain = *tool;
        flat::toolButton(*painter, plain);
        plain.rect.adjust(0, 0, -flat::kDropDownWidth, 0);
        drawControl(CE_ToolButtonLabel, &plain, painter, widget);
        flat::chevron(*painter, {plain.rect.right() + 2.5, QRectF(plain.rect).center().y()},
                      Qt::DownArrow, plain, 3);
    } else if (control == CC_SpinBox && spin != nullptr) {
        flat::field(*painter, *option, option->palette.base().color());
        if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
            const QPointF centre(QRectF(rectOf(SC_SpinBoxUp)).center().x(),
                                 QRectF(option->rect).center().y());
            flat::chevron(*painter, centre - QPointF(0, 4), Qt::UpArrow, *option, 2.5);
            flat::chevron(*painter, centre + QPointF(0, 4), Qt::DownArrow, *option, 2.5);
        }
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace ks
