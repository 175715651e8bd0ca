#include "widgets/export/trial_export.h"

#include "compile/pack_writer.h"
#include "formats/export/export_formats.h"
#include "formats/export/export_parts.h"
#include "formats/export/exporter.h"
#include "formats/export/godot/godot_addon.h"
#include "formats/export/godot/godot_project.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "project/time/time_text.h"
#include "widgets/common/text/counts.h"

#include <QCoreApplication>

namespace ks {
namespace {

class TrialText {
    Q_DECLARE_TR_FUNCTIONS(ks::TrialExport)
};

QString sizeInPixels(QSize size) {
    return QStringLiteral("%1 × %2").arg(size.width()).arg(size.height());
}

QStringList atlasFigures(const Atlas& atlas, const Project& project) {
    const auto frames = std::size_t(FrameIndex(project).size());
    return {
        atlas.pages.size() == 1
            ? sizeInPixels(atlas.pages[0].size())
            : TrialText::tr("%n pages", nullptr, static_cast<int>(atlas.pages.size())),
        TrialText::tr("%1% occupied").arg(atlas.occupancy * 100, 0, 'f', 1),
        std::size_t(atlas.pictures) < frames
            ? TrialText::tr("%1, %n different", nullptr, atlas.pictures).arg(countOfFrames(frames))
            : countOfFrames(frames)};
}

/// The clips of another engine's format, as tables that point at its pages.
LoadedPack clipsOnPages(const Project& project, const Atlas& atlas, const QString& path) {
    PackLayout layout{.regions = atlas.regions};
    layout.regions.resize(std::size_t(FrameIndex(project).size()));
    std::vector<QImage> pages;
    for (const LeanPicture& page : atlas.pages) {
        layout.pages.push_back({page.size(), {}});
        pages.push_back(page.whole());
    }
    return {loadPackTables(writePack(project, layout), path).pack, std::move(pages)};
}

} // namespace

TrialExport tryExport(const ExportSource& source, const ExportTarget& target, Progress& progress) {
    const std::vector<ExportTarget> split = splitByFolder(source.project, {target});
    TrialExport trial{encodeTarget(source, split.front(), progress)};
    ExportOutput& output = trial.output;
    if (split.size() > 1) {
        output.notes.prepend(TrialText::tr("This is the first of %n folders.", nullptr,
                                           static_cast<int>(split.size())));
    }
    output.files.insert(output.files.end(), output.copies.begin(), output.copies.end());
    if (isForGodot(target)) {
        output.notes.prepend(GodotAddon(godotProjectOf(target)).whyItIsWanting());
        output.notes.removeAll(QString());
    }
    QStringList figures;
    if (output.atlas) {
        figures = atlasFigures(*output.atlas, output.carried);
    } else if (target.format == "png" || target.format == "sheet") {
        trial.still = QImage::fromData(output.files[0].bytes);
        figures = {sizeInPixels(trial.still.size())};
    } else if (target.render) {
        trial.footage =
            std::make_shared<Footage>(sharedPerformance(source, target), *target.render, progress);
        trial.movie = target.format == "gif" ? output.files[0].bytes : QByteArray();
        figures = {
            sizeInPixels(trial.footage->view().size()),
            formatTime(trial.footage->length(), source.project.frameRate, TimeUnit::Seconds)};
    }
    qint64 bytes = 0;
    for (const OutputFile& file : output.files) {
        bytes += file.bytes.size();
    }
    figures.prepend(describeSize(std::ssize(output.files), bytes));
    trial.figures = figures.join(QStringLiteral("   ·   "));
    return trial;
}

LoadedPack loadTrial(const ExportOutput& output, const ExportTarget& target) {
    constexpr std::int64_t kMostPixels = 128 << 20;
    std::int64_t pixels = 0;
    for (const LeanPicture& page : output.atlas->pages) {
        pixels += std::int64_t{page.width()} * page.height();
    }
    if (pixels > kMostPixels) {
        throw Error(
            TrialText::tr("The atlas is too large to play here. It can still be exported."));
    }
    return writesPack(target) ? loadPack(output.files[0].bytes, target.path)
                              : clipsOnPages(output.carried, *output.atlas, target.path);
}

} // namespace ks
