#include "app/cli/commands.h"

namespace ks {

std::vector<std::unique_ptr<CliCommand>> allCommands() {
    std::vector<std::unique_ptr<CliCommand>> commands;
    commands.push_back(makeSliceCommand());
    commands.push_back(makeImportCommand());
    commands.push_back(makeInfoCommand());
    commands.push_back(makeExportCommand());
    commands.push_back(makeTraceCommand());
    commands.push_back(makeRenderCommand());
    commands.push_back(makeCheckCommand());
    return commands;
}

} // namespace ks
