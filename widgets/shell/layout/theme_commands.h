#pragma once

class QObject;

namespace ks {

class Commands;

/// Applies the theme that was chosen last, and adds the commands that choose another.
void addThemeCommands(Commands& commands, QObject* owner);

} // namespace ks
