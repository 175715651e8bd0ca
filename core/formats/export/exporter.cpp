#include "formats/export/exporter.h"

#include "compile/bake.h"
#include "formats/export/export_formats.h"
#include "project/check.h"
#include "project/error.h"
#include "project/text.h"

#include <QLocale>

namespace ks {
namespace {

void requireNoErrors(const ExportSource& source) {
    const std::vector<Problem> problems = checkProject(source.project, source.art);
    if (!problems.empty() && problems[0].severity == Problem::Severity::Error) {
        throw source.path.isEmpty() ? Error(problems[0].message)
                                    : Error(source.path, problems[0].message);
    }
}

/// Targets may share a file, such as a page, if they agree on its bytes.
std::vector<OutputFile> safeToWrite(std::vector<OutputFile> files, const SourceFiles& sources) {
    QHash<QString, QByteArray> taken;
    std::vector<OutputFile> distinct;
    for (OutputFile& file : files) {
        if (sources.contains(file.path)) {
            throw Error(file.path, CoreText::tr("is one of the project's own files, so an export "
                                                "may not replace it"));
        }
        const QString path = absolutePath(file.path);
        if (!taken.contains(path)) {
            taken.insert(path, file.bytes);
            distinct.push_back(std::move(file));
        } else if (taken[path] != file.bytes) {
            throw Error(file.path,
                        CoreText::tr("two targets write this file; give one another name"));
        }
    }
    return distinct;
}

} // namespace

ExportOutput encodeTarget(const ExportSource& source, const ExportTarget& target,
                          ProgressShare progress) {
    const ExportFormat* format = findExportFormat(target.format);
    if (!format) {
        throw Error(target.path, CoreText::tr("there is no format \"%1\"").arg(target.format));
    }
    if (format->kind == FormatKind::Sharing && !target.render) {
        throw Error(target.path, CoreText::tr("the target names no clip or animation to draw"));
    }
    requireNoErrors(source);
    Project project = source.project;
    ArtLibrary art = source.art;
    QStringList blank;
    if (target.bake && format->kind != FormatKind::Sharing) {
        blank = bakeAnimations(project, art, progress.part(0, 0.3));
        progress = progress.part(0.3, 1);
    }
    ExportOutput output = format->encode({project, art, target, SourceFiles(source), progress});
    if (!blank.isEmpty()) {
        output.notes.append(
            CoreText::tr("Not baked, because they show no sprite: %1.").arg(blank.join(", ")));
    }
    return output;
}

std::vector<ExportReport> writeTargets(const ExportSource& source,
                                       const std::vector<ExportTarget>& targets, Progress& progress,
                                       std::vector<OutputFile> extraFiles) {
    std::vector<ExportReport> reports;
    std::vector<OutputFile> files;
    const double share = 0.95 / double(std::max<std::size_t>(1, targets.size()));
    for (const ExportTarget& target : targets) {
        const double done = share * double(reports.size());
        ExportOutput output =
            encodeTarget(source, target, ProgressShare(progress).part(done, done + share));
        ExportReport& report = reports.emplace_back(ExportReport{.notes = output.notes});
        for (OutputFile& file : output.files) {
            report.paths.append(file.path);
            report.bytes += file.bytes.size();
            files.push_back(std::move(file));
        }
    }
    std::ranges::move(extraFiles, std::back_inserter(files));
    writeFiles(safeToWrite(std::move(files), SourceFiles(source)), &progress);
    return reports;
}

QString describeSize(qsizetype files, qint64 bytes) {
    const QString size = QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
    return files == 1 ? size : CoreText::tr("%1 files, %2").arg(files).arg(size);
}

} // namespace ks
