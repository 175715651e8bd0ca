#include "tests/support/common/programs.h"

#include "tests/support/common/paths.h"

#include <QProcess>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace ks::test {
namespace {

void applyCaps([[maybe_unused]] QProcess& process, [[maybe_unused]] const ProgramCaps& caps) {
#ifdef Q_OS_LINUX
    process.setChildProcessModifier([caps] {
        const auto cap = [](auto resource, rlim_t most) {
            const rlimit limit{most, most};
            if (most > 0) {
                setrlimit(resource, &limit);
            }
        };
        cap(RLIMIT_FSIZE, static_cast<rlim_t>(caps.fileBytes));
// AddressSanitizer reserves terabytes of address space.
#ifndef KS_SANITIZED
        cap(RLIMIT_AS, static_cast<rlim_t>(caps.megabytes) << 20U);
#endif
    });
#endif
}

} // namespace

ProgramResult runCli(const QStringList& arguments, const ProgramCaps& caps) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    // Each further arena would take address space from the cap, more so with more cores.
    environment.insert("MALLOC_ARENA_MAX", "1");
    QProcess process;
    process.setProcessEnvironment(environment);
    applyCaps(process, caps);
    process.start(programPath("kinesprite-cli"), arguments);
    if (!process.waitForFinished(caps.seconds * 1000)) {
        const QString cause = process.errorString();
        process.kill();
        process.waitForFinished();
        return {-1, {}, cause};
    }
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace ks::test
