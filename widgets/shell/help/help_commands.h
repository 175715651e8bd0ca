#pragma once

class QWidget;

namespace ks {

class Commands;

void addHelpCommands(Commands& commands, QWidget* window);

} // namespace ks
