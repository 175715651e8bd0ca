#pragma once

#include <QByteArray>
#include <QStringList>

namespace ks::test {

struct ProgramCaps {
    int seconds = 120;
    /// Of address space; 0 for no cap. This and the next apply only on Linux.
    int megabytes = 0;
    /// Writing any file past this size fails, as on a full disk; 0 for no cap.
    int fileBytes = 0;
};

struct ProgramResult {
    /// -1 if it crashed, ran out of time or did not start.
    int exitCode = -1;
    QByteArray output;
    QString messages;
};

/// Runs the real kinesprite-cli without a display. The test needs `NEEDS kinesprite-cli`.
ProgramResult runCli(const QStringList& arguments, const ProgramCaps& caps = {});

} // namespace ks::test
