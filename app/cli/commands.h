#pragma once

#include "app/cli/command.h"

namespace ks {

std::unique_ptr<CliCommand> makeSliceCommand();
std::unique_ptr<CliCommand> makeImportCommand();
std::unique_ptr<CliCommand> makeInfoCommand();
std::unique_ptr<CliCommand> makeExportCommand();
std::unique_ptr<CliCommand> makeTraceCommand();
std::unique_ptr<CliCommand> makeRenderCommand();
std::unique_ptr<CliCommand> makeCheckCommand();

/// In the order that --help lists them.
std::vector<std::unique_ptr<CliCommand>> allCommands();

} // namespace ks
