#include "app/cli/commands.h"
#include "project/checks/check.h"
#include "project/support/text.h"
#include "sound/check_sounds.h"

#include <algorithm>

namespace ks {
namespace {

class CheckCommand : public CliCommand {
public:
    CliUsage usage() override {
        return {"check",
                "List broken links, cycles, missing sockets and dead nodes",
                CoreText::tr("Exits with 1 if there is an error, which would stop an export.\n\n"
                             "Example:\n  kinesprite-cli check game.kinesprite --strict"),
                {{"FILE", "", "A project or a pack", &m_file, true},
                 {"--strict", "", "Exit with 1 for warnings too", &m_strict}}};
    }

    int run() override {
        const OpenedFile file = openInput(m_file);
        std::vector<Problem> problems = checkProject(file.project, file.art);
        std::ranges::move(checkSoundFiles(file.project), std::back_inserter(problems));
        const auto errors =
            std::ranges::count(problems, Problem::Severity::Error, &Problem::severity);
        for (const Problem& problem : problems) {
            const bool isError = problem.severity == Problem::Severity::Error;
            printResult((isError ? CoreText::tr("%1: error: %2") : CoreText::tr("%1: warning: %2"))
                            .arg(m_file, problem.message));
        }
        if (problems.empty()) {
            printMessage(CoreText::tr("%1: no problems").arg(m_file));
        }
        const bool warns = !problems.empty() || !file.warnings.isEmpty();
        return errors > 0 || (m_strict && warns) ? 1 : 0;
    }

private:
    QString m_file;
    bool m_strict = false;
};

} // namespace

std::unique_ptr<CliCommand> makeCheckCommand() {
    return std::make_unique<CheckCommand>();
}

} // namespace ks
