#include "app/cli/export_support.h"

#include "formats/export/exporter.h"
#include "project/support/text.h"

#include <QDir>

namespace ks {

QString describeFormats(bool sharing) {
    QString table = CoreText::tr("Formats:");
    for (const ExportFormat& format : exportFormats()) {
        if ((format.kind == FormatKind::Sharing) == sharing) {
            const QString extension = format.extension.isEmpty() ? "" : '.' + format.extension;
            table +=
                "\n  " + format.id.leftJustified(10) + extension.leftJustified(9) + format.summary;
        }
    }
    return table;
}

const ExportFormat* chooseFormat(const std::optional<QString>& id, const QString& path,
                                 bool sharing) {
    const ExportFormat* format = id ? findExportFormat(*id) : formatForPath(path);
    if (id && !format) {
        throw UsageError(CoreText::tr("There is no format \"%1\".").arg(*id) + '\n' +
                         describeFormats(sharing));
    }
    if (format && (format->kind == FormatKind::Sharing) != sharing) {
        throw UsageError(CoreText::tr("The format \"%1\" is written by the command \"%2\".")
                             .arg(format->id, sharing ? "export" : "render"));
    }
    return format;
}

void writeAndReport(const ExportSource& source, const std::vector<ExportTarget>& targets,
                    std::vector<OutputFile> extraFiles, std::vector<OutputFile> agreedFiles) {
    Progress progress;
    const auto reports =
        writeTargets(source, targets, progress, std::move(extraFiles), std::move(agreedFiles));
    for (const ExportReport& report : reports) {
        printMessage(CoreText::tr("Wrote %1 (%2)")
                         .arg(QDir::toNativeSeparators(report.target),
                              describeSize(report.paths.size(), report.bytes)));
        for (const QString& note : report.notes) {
            printMessage("  " + note);
        }
        if (!report.backups.isEmpty()) {
            printMessage("  " + describeBackups(report.backups));
        }
    }
}

} // namespace ks
