#pragma once

#include "project/model/export_settings.h"

namespace ks {

/// Whether the target is a pack with its sounds, for the add-on to play.
bool isForGodot(const ExportTarget& target);

/// The top folder of the Godot project that `folder` is in, or will be once it is made. Throws
/// Error if there is none, or if it is a project of Godot 3.
QString godotProjectAround(const QString& folder);
/// The same for the folder that a target writes in.
QString godotProjectOf(const ExportTarget& target);

} // namespace ks
