#include "formats/export/exporter.h"

#include "compile/bake.h"
#include "compile/skin_sheets.h"
#include "formats/export/character_notes.h"
#include "formats/export/effect_notes.h"
#include "formats/export/export_formats.h"
#include "formats/export/export_parts.h"
#include "formats/export/flattening.h"
#include "formats/export/own_copies.h"
#include "formats/export/own_files.h"
#include "formats/export/replaced_files.h"
#include "project/checks/check.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <QFileInfo>
#include <QLocale>

namespace ks {
namespace {

Error errorIn(const ExportSource& source, const QString& cause) {
    return source.path.isEmpty() ? Error(cause) : Error(source.path, cause);
}

/// Throws Error if there is an error among them.
std::vector<Problem> warningsOf(const Project& part, const ExportSource& source) {
    std::vector<Problem> problems = checkProject(part, source.art);
    if (!problems.empty() && problems[0].severity == Problem::Severity::Error) {
        throw errorIn(source, problems[0].message);
    }
    return problems;
}

/// What an export writes, with a copy of each file of somebody else's that it replaces.
class WritePlan {
public:
    explicit WritePlan(const SourceFiles& sources) : m_sources(sources) {}

    /// Targets may share a file, such as a page, if they agree on its bytes.
    void add(OutputFile file, ExportReport& report) {
        const QString path = fileIdentity(file.path);
        if (m_taken.contains(path)) {
            if (m_taken[path] != file.bytes) {
                throw Error(file.path,
                            CoreText::tr("two targets write this file; give one another name"));
            }
            return;
        }
        if (const QString backup = backupPathFor(file, m_sources); !backup.isEmpty()) {
            m_files.push_back({backup, readFile(file.path)});
            report.backups.append(backup);
        }
        m_taken.insert(path, file.bytes);
        m_files.push_back(std::move(file));
    }

    /// One that is there already is left alone, so that an engine does not import it again.
    void addCopy(OutputFile copy, ExportReport& report) {
        if (!QFileInfo(copy.path).isFile() || readFile(copy.path) != copy.bytes) {
            add(std::move(copy), report);
        }
    }

    void addAgreed(OutputFile file) { m_files.push_back(std::move(file)); }

    const std::vector<OutputFile>& files() const { return m_files; }

private:
    const SourceFiles& m_sources;
    QHash<QString, QByteArray> m_taken;
    std::vector<OutputFile> m_files;
};

void noteMissingFrames(const Project& project, QStringList& notes) {
    for (const auto& sheet : project.sheets) {
        if (const std::vector<Id> missing = missingFrameIds(*sheet); !missing.empty()) {
            notes.append(
                CoreText::tr("Frames that are missing from the art of \"%2\" are blank (%1).")
                    .arg(missing.size())
                    .arg(sheet->name));
        }
    }
}

void noteBakedEvents(const Project& original, const Project& baked, QStringList& notes) {
    const QStringList before = eventNames(original);
    const QStringList after = eventNames(baked);
    const auto isNew = [&](const char* name) {
        return after.contains(name) && !before.contains(name);
    };
    if (isNew("released") || isNew("remove-parent")) {
        notes.append(
            CoreText::tr("Baking makes \"released\" and \"remove-parent\" events on steps. "
                         "They cannot say which child they are about, and remove no actor."));
    }
}

/// Baking leaves out an animation that shows nothing.
std::vector<Cue> cuesAfterBaking(std::vector<Cue> cues, const Project& baked) {
    for (Cue& cue : cues) {
        if (!findClip(baked, cue.plays) && !findAnimation(baked, cue.plays)) {
            cue.plays = kNoId;
        }
    }
    return cues;
}

const ExportFormat& formatOf(const ExportTarget& target) {
    const ExportFormat* format = findExportFormat(target.format);
    if (!format) {
        throw Error(target.path, CoreText::tr("there is no format \"%1\"").arg(target.format));
    }
    if (format->kind == FormatKind::Sharing && !target.render) {
        throw Error(target.path, CoreText::tr("the target names no clip or animation to draw"));
    }
    return *format;
}

ExportOutput encodePart(const ExportSource& source, const SourceFiles& sources,
                        const ExportTarget& target, ProgressShare progress) {
    const ExportFormat& format = formatOf(target);
    const std::vector<Id> outfit =
        source.performance ? std::vector<Id>() : outfitOf(source.project, target);
    const Project part = exportedPart(source.project, target);
    const std::vector<Problem> warnings = warningsOf(part, source);
    Project project = part;
    ArtLibrary art = source.art;
    const bool flattens = !format.keepsSkins && format.kind != FormatKind::Sharing;
    if (flattens) {
        project.characters.clear();
        keepWornSkins(project, outfit);
    }
    QStringList blank;
    const bool bakes = target.bake && format.kind != FormatKind::Sharing;
    if (bakes) {
        if (format.isPack) {
            project.cues.clear();
        }
        blank = bakeAnimations(project, art, progress.part(0, 0.3), target.baked,
                               flattens ? outfit : std::vector<Id>());
        project.cues = cuesAfterBaking(part.cues, project);
        progress = progress.part(0.3, 1);
    }
    if (flattens) {
        flattenOutfit(project, art, outfit, part.sheets);
        flattenFacings(project);
    }
    ExportJob job{project, art, target, sources, progress};
    if (format.kind == FormatKind::Sharing) {
        job.performance = sharedPerformance(source, target);
    }
    ExportOutput output;
    try {
        output = format.encode(job);
    } catch (const TooManySkinFrames& error) {
        throw errorIn(source, error.message());
    }
    for (OutputFile& file : output.files) {
        file.bytes = withOwnMark(std::move(file.bytes));
    }
    output.notes += effectNotes(format, job, part);
    output.notes += characterNotes(format, target, part, outfit, warnings);
    noteMissingFrames(part, output.notes);
    if (bakes) {
        noteBakedEvents(part, project, output.notes);
    }
    if (!blank.isEmpty()) {
        output.notes.append(
            CoreText::tr("Not baked, because they show no sprite: %1.").arg(blank.join(", ")));
    }
    return output;
}

} // namespace

ExportOutput encodeTarget(const ExportSource& source, const ExportTarget& target,
                          ProgressShare progress) {
    return encodePart(source, SourceFiles(source), target, progress);
}

Performance sharedPerformance(const ExportSource& source, const ExportTarget& target) {
    Performance performance =
        source.performance ? *source.performance
                           : performanceOf(source.project, source.art, target.render->subject,
                                           outfitOf(source.project, target));
    performance.seed = source.seed;
    performance.calls = source.calls;
    return performance;
}

std::vector<ExportReport> writeTargets(const ExportSource& source,
                                       const std::vector<ExportTarget>& targets, Progress& progress,
                                       std::vector<OutputFile> extraFiles,
                                       std::vector<OutputFile> agreedFiles) {
    std::vector<ExportReport> reports;
    const SourceFiles sources(source);
    WritePlan plan(sources);
    const std::vector<ExportTarget> split = splitByFolder(source.project, targets);
    const double share = 0.95 / double(std::max<std::size_t>(1, split.size()));
    for (const ExportTarget& target : split) {
        const double done = share * double(reports.size());
        ExportOutput output =
            encodePart(source, sources, target, ProgressShare(progress).part(done, done + share));
        ExportReport& report =
            reports.emplace_back(ExportReport{.target = target.path, .notes = output.notes});
        for (OutputFile& file : output.files) {
            report.paths.append(file.path);
            report.bytes += file.bytes.size();
            plan.add(std::move(file), report);
        }
        for (const OutputFile& copy : output.copies) {
            report.paths.append(copy.path);
            report.bytes += copy.bytes.size();
            plan.addCopy(copy, report);
        }
        if (!output.copies.empty()) {
            plan.addCopy(listOfCopies(output.copies), report);
        }
    }
    for (OutputFile& file : extraFiles) {
        plan.add(std::move(file), reports.back());
    }
    for (OutputFile& file : agreedFiles) {
        plan.addAgreed(std::move(file));
    }
    writeFiles(plan.files(), &progress);
    return reports;
}

QString describeBackups(const QStringList& backups) {
    const QString first = QFileInfo(backups.value(0)).fileName();
    return backups.size() == 1
               ? CoreText::tr("The file that was there is kept as %1.").arg(first)
               : CoreText::tr("The %n files that were there are kept, as %1 and so on.", nullptr,
                              static_cast<int>(backups.size()))
                     .arg(first);
}

QString describeSize(qsizetype files, qint64 bytes) {
    const QString size = QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
    return files == 1 ? size
                      : CoreText::tr("%n files, %1", nullptr, static_cast<int>(files)).arg(size);
}

} // namespace ks
