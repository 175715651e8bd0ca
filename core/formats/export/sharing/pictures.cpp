#include "compile/footage/footage.h"
#include "compile/footage/shoot.h"
#include "formats/export/encoders.h"
#include "formats/export/png_writer.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <QFileInfo>

#include <cmath>
#include <cstring>

namespace ks {
namespace {

QString timingNote(const Footage& footage) {
    const Ticks first = footage.startOf(1);
    for (std::size_t index = 1; index < footage.count(); ++index) {
        if (std::abs(footage.startOf(index + 1) - footage.startOf(index) - first) > 1) {
            return CoreText::tr("Cannot carry timing, and these pictures last different times.");
        }
    }
    return CoreText::tr("Cannot carry timing. Play %1 pictures a second.")
        .arg(1 / toSeconds(first), 0, 'g', 4);
}

} // namespace

ExportOutput exportPicture(const ExportJob& job) {
    RenderSettings moment = *job.target.render;
    moment.to = addTicks(moment.from, 1);
    const Footage footage(job.performance, moment, job.progress);
    return {.files = {{job.target.path, encodePng(footage.picture(0))}}};
}

ExportOutput exportSequence(const ExportJob& job) {
    const Footage footage(job.performance, *job.target.render, job.progress.part(0, 0.1));
    const auto pathOf = [&](std::size_t index) {
        return withEnding(job.target.path,
                          '_' + QString::number(index).rightJustified(4, '0') + ".png");
    };
    ExportOutput output{.notes = {timingNote(footage)}};
    output.files.resize(footage.count());
    forEachInParallel(footage.count(), job.progress.part(0.1, 1), [&](std::size_t index) {
        output.files[index] = {pathOf(index), encodePng(footage.picture(index))};
    });
    if (const QFileInfo next(pathOf(footage.count())); next.exists()) {
        output.notes.append(CoreText::tr("%1 and any after it are left from a longer sequence.")
                                .arg(next.fileName()));
    }
    return output;
}

ExportOutput exportSheet(const ExportJob& job) {
    const Footage footage(job.performance, *job.target.render, job.progress.part(0, 0.1));
    const QSize cell = footage.view().size();
    const auto count = int(footage.count());
    const double square = std::sqrt(double(count) * cell.height() / cell.width());
    const int rows = (count - 1) / std::clamp(int(std::ceil(square)), 1, count) + 1;
    const int columns = (count - 1) / rows + 1;
    const QSize size(columns * cell.width(), rows * cell.height());
    requireDrawable(size, QFileInfo(job.target.path).fileName());
    QImage sheet(size, QImage::Format_RGBA8888);
    if (sheet.isNull()) {
        throw Error(job.target.path, CoreText::tr("there is not enough memory for the sheet"));
    }
    sheet.fill(0U);
    uchar* const pixels = sheet.bits();
    forEachInParallel(footage.count(), job.progress.part(0.1, 0.6), [&](std::size_t index) {
        const QImage picture = footage.picture(index);
        const qsizetype left = qsizetype(index) % columns * picture.bytesPerLine();
        const qsizetype top = qsizetype(index) / columns * cell.height();
        for (int y = 0; y < cell.height(); ++y) {
            std::memcpy(pixels + (top + y) * sheet.bytesPerLine() + left, picture.constScanLine(y),
                        std::size_t(picture.bytesPerLine()));
        }
    });
    const QString layout =
        CoreText::tr("%n cells of %1 x %2, %3 to a row, with the pivot at %4, %5.",
                     "%n cell of %1 x %2, %3 to a row, with the pivot at %4, %5.",
                     static_cast<int>(count))
            .arg(cell.width())
            .arg(cell.height())
            .arg(columns)
            .arg(-footage.view().x())
            .arg(-footage.view().y());
    return {.files = {{job.target.path, encodePng(sheet)}}, .notes = {layout, timingNote(footage)}};
}

} // namespace ks
