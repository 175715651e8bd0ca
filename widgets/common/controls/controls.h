#pragma once

#include <QLabel>
#include <QToolBar>
#include <QToolButton>

class QMenu;
class QPushButton;

/// Small controls that look the same in every panel.
namespace ks {

QLabel* makeBoldLabel(const QString& text = {});

/// Dim, centred, wrapped plain text for an empty panel, saying what to do next.
QLabel* makeEmptyHint(const QString& text, QWidget* parent = nullptr);

/// The slim row of buttons at the top of a panel. Its buttons do not take the keyboard.
QToolBar* makePanelBar(const QString& name, QWidget* parent = nullptr);

/// A flat button that shows an icon of the theme and does not take the keyboard on a click.
QToolButton* makeIconButton(const QString& name, const QString& icon, const QString& tip,
                            QWidget* parent = nullptr);

/// A button that shows the icon and text of an action, and does not take the keyboard on a click.
QToolButton* makeActionButton(const QString& name, QAction* action);

/// A button that Enter does not press from elsewhere in its dialog.
QPushButton* makeDialogButton(const QString& name, const QString& text);

/// A menu for one showing, which deletes itself when it closes.
QMenu* makePopupMenu(QWidget* parent, const QString& name = {});

/// Whether the widget is in that window, or in one of its floating panels.
bool isInWindowOrItsPanels(const QWidget* widget, const QWidget* window);

/// Text with a user's names in it, made safe for a tooltip, which would read it as HTML.
QString plainToolTip(const QString& text);

} // namespace ks
