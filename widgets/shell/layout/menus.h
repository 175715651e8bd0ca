#pragma once

#include "widgets/common/context/commands.h"

class QMainWindow;
class QMenuBar;

namespace ks {

/// With the ampersand before the letter that opens it.
QString menuTitle(Menu menu);

std::vector<Commands::Entry> inMenuOrder(const Commands& commands);

/// Puts every command in its menu.
void buildMenus(QMenuBar& bar, const Commands& commands);

/// In the menu bar's row, where the system allows it, since height is what small screens lack.
void addMainToolBar(QMainWindow& window, const Commands& commands);

/// Shows or withholds the menus, commands and toolbar that need an open project.
void offerProjectCommands(QMainWindow& window, const Commands& commands, bool offered);

} // namespace ks
