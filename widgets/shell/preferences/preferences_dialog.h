#pragma once

class QWidget;

namespace ks {

class Commands;

/// Adds the command that opens Preferences. Each choice in that dialog applies as it is made.
void addPreferencesCommand(Commands& commands, QWidget* window);

} // namespace ks
