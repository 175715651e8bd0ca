#include "widgets/theme/flat_style.h"

#include "widgets/theme/flat_parts.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QStyleOption>

#include <algorithm>

namespace ks {
namespace {

constexpr int kFieldHeight = 24;
constexpr int kScrollBarWidth = 11;

/// A scroll bar without arrow buttons: the handle has the whole length to travel.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    const bool isHorizontal = bar.orientation == Qt::Horizontal;
    const int length = isHorizontal ? bar.rect.width() : bar.rect.height();
    const double whole =
        std::max(1.0, static_cast<double>(bar.maximum) - bar.minimum + bar.pageStep);
    const int handle = std::min(length, std::max(28, qRound(bar.pageStep / whole * length)));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      length - handle, bar.upsideDown);
    const auto span = [&](int from, int size) {
        const QRect rect = isHorizontal ? QRect(from, 0, size, bar.rect.height())
                                        : QRect(0, from, bar.rect.width(), size);
        return QStyle::visualRect(bar.direction, bar.rect, rect);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    case QStyle::SC_ScrollBarSlider:
        return span(start, handle);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + handle, length - start - handle);
    default:
        return {};
    }
}

/// A narrow box still lists its choices in full.
int listWidth(const QComboBox& combo) {
    constexpr int kWidest = 420;
    const int scrollBar = combo.count() > combo.maxVisibleItems() ? kScrollBarWidth : 0;
    return std::min(kWidest, combo.view()->sizeHintForColumn(combo.modelColumn()) + scrollBar + 8);
}

} // namespace

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
    switch (metric) {
    case PM_ToolBarIconSize:
    case PM_SmallIconSize:
    case PM_ButtonIconSize:
    case PM_TabBarIconSize:
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_TreeViewIndentation:
        return 16;
    case PM_ScrollBarExtent:
        return kScrollBarWidth;
    case PM_ToolBarSeparatorExtent:
        return 9;
    case PM_DockWidgetTitleMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth:
        return 4;
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth:
        return 3;
    case PM_ToolBarItemMargin:
        return 2;
    case PM_ToolBarItemSpacing:
    case PM_MenuPanelWidth:
        return 1;
    case PM_ToolBarFrameWidth:
    case PM_TabBarTabShiftVertical:
    case PM_TabBarBaseOverlap:
    case PM_TabBarTabOverlap:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
    case SH_ComboBox_Popup:
    case SH_DockWidget_ButtonsHaveFrame:
        return 0;
    case SH_Table_GridLineColor:
        return static_cast<int>(themeColors().raised.rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                  const QSize& contents, const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return (size + QSize(8, 0)).expandedTo({0, kFieldHeight + 2});
    case CT_ToolButton: {
        const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        const int arrow = tool != nullptr && flat::isDropDown(*tool) ? flat::kDropDownWidth : 0;
        return (size + QSize(3 + arrow, 0)).expandedTo({kFieldHeight + 2, kFieldHeight + 2});
    }
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox:
    case CT_MenuBarItem:
        return size.expandedTo({0, kFieldHeight});
    case CT_ItemViewItem:
        return size.expandedTo({0, kFieldHeight - 2});
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        if (item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator) {
            return {size.width(), item->text.isEmpty() ? 7 : kFieldHeight};
        }
        return (size + QSize(16, 0)).expandedTo({0, kFieldHeight});
    }
    default:
        return size;
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                SubControl part, const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control == CC_ScrollBar && bar != nullptr) {
        return scrollBarPart(*bar, part);
    }
    QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    if (const auto* combo = qobject_cast<const QComboBox*>(widget);
        combo != nullptr && control == CC_ComboBox && part == SC_ComboBoxListBoxPopup) {
        rect.setWidth(std::max(rect.width(), listWidth(*combo)));
    }
    return rect;
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option,
                              const QWidget* widget) const {
    switch (icon) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton:
        return themedIcon("close");
    case SP_TitleBarNormalButton:
        return themedIcon("float");
    case SP_ToolBarHorizontalExtensionButton:
    case SP_ToolBarVerticalExtensionButton:
        return themedIcon("more");
    case SP_MessageBoxInformation:
        return themedIcon("info", themeColors().accent);
    case SP_MessageBoxQuestion:
        return themedIcon("help", themeColors().accent);
    case SP_MessageBoxWarning:
        return themedIcon("warning", themeColors().warning);
    case SP_MessageBoxCritical:
        return themedIcon("error", themeColors().error);
    case SP_ComputerIcon:
    case SP_DirHomeIcon:
    case SP_DirIcon:
    case SP_DirClosedIcon:
    case SP_FileDialogNewFolder:
        return themedIcon("folder");
    case SP_FileIcon:
        return themedIcon("file");
    case SP_ArrowBack:
        return themedIcon("chevron-left");
    case SP_ArrowForward:
        return themedIcon("chevron-right");
    case SP_FileDialogToParent:
        return themedIcon("chevron-up");
    case SP_FileDialogListView:
        return themedIcon("contact-sheet");
    case SP_FileDialogDetailedView:
        return themedIcon("log");
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace ks
