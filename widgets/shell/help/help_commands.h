#pragma once

class QMainWindow;

namespace ks {

class Commands;

void addHelpCommands(Commands& commands, QMainWindow* window);

} // namespace ks
