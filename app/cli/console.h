#pragma once

#include <QString>

#include <cstdio>

namespace ks {

/// Call it before the first output. Files and pipes then get the same bytes on every system.
void prepareConsole();

/// A file or a pipe gets the text as UTF-8, and a console shows it in any script.
void writeToConsole(const QString& text, std::FILE* stream);

} // namespace ks
