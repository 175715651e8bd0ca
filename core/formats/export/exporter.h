#pragma once

#include "formats/export/export_job.h"

/// The editor and the command line both export through these, so they write the same bytes.
/// Each may run on any thread, and throws Error or Cancelled.
namespace ks {

/// The files of one target that splitByFolder() leaves whole, in memory.
ExportOutput encodeTarget(const ExportSource& source, const ExportTarget& target,
                          ProgressShare progress);

/// What a target of a format for sharing draws, in its outfit.
Performance sharedPerformance(const ExportSource& source, const ExportTarget& target);

/// What was written for one target.
struct ExportReport {
    /// The path that the target names.
    QString target;
    QStringList paths;
    qint64 bytes = 0;
    QStringList notes;
    /// Where the files are kept that it replaced although no export wrote them.
    QStringList backups;
};

/// Writes all the targets and `extraFiles`, which count with the last, or else changes no file.
/// Refuses to replace a project or a file of the source. Returns a report for each target,
/// or for each of its folders. `agreedFiles` are written with the rest, but the user has agreed to
/// lose what they replace.
std::vector<ExportReport> writeTargets(const ExportSource& source,
                                       const std::vector<ExportTarget>& targets, Progress& progress,
                                       std::vector<OutputFile> extraFiles = {},
                                       std::vector<OutputFile> agreedFiles = {});

/// A sentence on ExportReport::backups, which is not empty.
QString describeBackups(const QStringList& backups);

/// Such as "3 files, 12.4 kB".
QString describeSize(qsizetype files, qint64 bytes);

} // namespace ks
