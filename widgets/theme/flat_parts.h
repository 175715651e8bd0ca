#pragma once

#include <QStyleOption>

class QPainter;

/// How FlatStyle paints each part of a control.
namespace ks::flat {

/// A rounded box with a line one pixel wide just inside `rect`.
void box(QPainter& painter, const QRectF& rect, const QColor& fill,
         const QColor& line = Qt::transparent, qreal radius = 4);
void chevron(QPainter& painter, const QPointF& centre, Qt::ArrowType arrow,
             const QStyleOption& option, qreal size = 3.5);

/// Whether this is the accented button that Enter presses.
bool isMainButton(const QStyleOption& option);
void button(QPainter& painter, const QStyleOption& option);
/// Whether this is a button with a text that only opens a menu. It is wider, for its arrow.
bool isDropDown(const QStyleOptionToolButton& option);
inline constexpr int kDropDownWidth = 10;
void toolButton(QPainter& painter, const QStyleOption& option);
/// An icon and a text side by side, centred in the option's rectangle.
void iconAndText(QPainter& painter, const QStyleOption& option, const QIcon& icon, QSize iconSize,
                 const QString& text, const QColor& ink);
void field(QPainter& painter, const QStyleOption& option, const QColor& fill);
void checkBox(QPainter& painter, const QStyleOption& option);
void radioButton(QPainter& painter, const QStyleOption& option);
void tab(QPainter& painter, const QStyleOptionTab& option);
void menuItem(QPainter& painter, const QStyleOptionMenuItem& option);
void scrollHandle(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle);
void slider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle);

} // namespace ks::flat
