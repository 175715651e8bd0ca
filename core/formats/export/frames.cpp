#include "formats/export/encoders.h"
#include "formats/export/png_writer.h"
#include "project/support/text.h"

#include <QDir>

namespace ks {

ExportOutput exportFrames(const ExportJob& job) {
    std::vector<std::pair<LeanPicture, const Frame*>> cuts;
    const Project project = withExportedFrames(job.project);
    for (const auto& sheet : project.sheets) {
        const LeanPicture art =
            sheet->frames.empty() ? LeanPicture() : exportedArt(*sheet, job.art);
        for (const Frame& frame : sheet->frames) {
            cuts.emplace_back(art, &frame);
        }
    }
    ExportOutput output;
    output.files.resize(cuts.size());
    forEachInParallel(cuts.size(), job.progress, [&](std::size_t index) {
        const auto& [art, frame] = cuts[index];
        output.files[index] = {QDir(job.target.path).filePath(QString::number(index) + ".png"),
                               encodePng(cutFrame(art, *frame))};
    });
    output.notes.append(CoreText::tr("Pictures carry only pixels: no offsets, sockets, hitboxes, "
                                     "clips or animations."));
    const QString next = QString::number(cuts.size()) + ".png";
    if (QDir(job.target.path).exists(next)) {
        output.notes.append(
            CoreText::tr("%1 and any after it are left from an earlier export.").arg(next));
    }
    return output;
}

} // namespace ks
