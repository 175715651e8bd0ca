#pragma once

class QMainWindow;
class QMenuBar;
class QToolBar;

namespace ks {

class Commands;

/// Puts every command in its menu.
void buildMenus(QMenuBar& bar, const Commands& commands);

QToolBar* makeMainToolBar(const Commands& commands);

/// Shows or withholds the menus, commands and toolbar that need an open project.
void offerProjectCommands(QMainWindow& window, const Commands& commands, bool offered);

} // namespace ks
