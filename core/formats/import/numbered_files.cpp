#include "formats/import/numbered_files.h"

#include "formats/import/art_formats.h"
#include "formats/import/reading/numbered_name.h"
#include "formats/import/sheet_import.h"
#include "project/support/error.h"
#include "slicing/cells.h"

#include <QSet>

#include <algorithm>

namespace ks::art {
namespace {

/// What one of the files is when taken alone.
struct FileSample {
    QSize size;
    bool isAnimation = false;
    /// Both are empty unless it is sliced into a grid.
    QSize cell;
    QSize cells;
    std::size_t frames = 0;

    bool isPlainlySheet() const { return isAnimation || (!cell.isEmpty() && frames >= 4); }
    bool isStrip() const { return frames >= 2 && (cells.width() == 1 || cells.height() == 1); }
};

std::vector<FileSample> sampleFiles(const QStringList& paths, ImportOptions options,
                                    Progress* progress) {
    options.keepsEmpty = false;
    std::vector<FileSample> samples;
    for (const std::size_t place : samplesOf(paths.size())) {
        try {
            const ImportedSheet alone = importSheet({paths[place]}, options, false, progress);
            FileSample& sample =
                samples.emplace_back(FileSample{.size = alone.art.source.size(),
                                                .isAnimation = alone.kind != ArtKind::Picture,
                                                .frames = alone.sheet.frames.size()});
            if (alone.sheet.slicing.mode == Slicing::Mode::Grid) {
                sample.cell = alone.sheet.slicing.grid.cell;
                sample.cells = gridCount(sample.size, alone.sheet.slicing.grid);
            }
        } catch (const Error&) {
            continue; // Importing it gives the cause.
        }
    }
    return samples;
}

/// One sprite in two or three parts can look like a short strip. But frames have one size, where
/// strips are as long as their clips.
bool areStrips(const std::vector<FileSample>& samples) {
    const auto longest = std::ranges::max_element(
        samples, {}, [](const FileSample& sample) { return sample.isStrip() ? sample.frames : 0; });
    if (!longest->isStrip()) {
        return false;
    }
    const QSize cell = longest->cell;
    const auto holdsWholeCells = [&](const FileSample& sample) {
        return longest->cells.height() == 1
                   ? sample.size.height() == longest->size.height() &&
                         (sample.isStrip() || sample.size.width() % cell.width() == 0)
                   : sample.size.width() == longest->size.width() &&
                         (sample.isStrip() || sample.size.height() % cell.height() == 0);
    };
    if (std::ranges::count(samples, longest->size, &FileSample::size) < std::ssize(samples)) {
        return std::ranges::all_of(samples, holdsWholeCells) ||
               std::ranges::all_of(samples, &FileSample::isStrip);
    }
    const double stretch = static_cast<double>(std::max(cell.width(), cell.height())) /
                           std::min(cell.width(), cell.height());
    return std::ranges::count(samples, cell, &FileSample::cell) == std::ssize(samples) &&
           stretch <= (longest->frames == 2 ? 1 : 2);
}

} // namespace

bool areFramesOfOneClip(const QStringList& paths, const ImportOptions& options,
                        Progress* progress) {
    if (options.slicing && options.slicing->mode != Slicing::Mode::Whole) {
        return false;
    }
    const std::vector<FileSample> samples = sampleFiles(paths, options, progress);
    return samples.empty() ||
           !(std::ranges::all_of(samples, &FileSample::isPlainlySheet) || areStrips(samples));
}

bool arePagesOfOneAtlas(const QStringList& paths, Progress* progress) {
    QSet<QString> names;
    QSet<QString> stems;
    bool sharesClip = false;
    for (const QString& path : paths) {
        QStringList own;
        try {
            Reading reading{.progress = progress};
            const ArtContent content = readFiles({path}, reading);
            for (const ArtFrame& frame : content.frames) {
                // Entries with timing are a whole timeline, which no packer spreads over pages.
                if (content.kind != ArtKind::Atlas || frame.duration > 0 ||
                    names.contains(frame.source)) {
                    return false;
                }
                own.append(frame.source);
            }
        } catch (const Error&) {
            return false; // Importing it gives the cause.
        }
        QSet<QString> ownStems;
        for (const QString& name : std::as_const(own)) {
            if (const std::optional<NumberedName> numbered = splitNumberedName(name)) {
                ownStems.insert(numbered->stem);
            }
            names.insert(name);
        }
        sharesClip = sharesClip || stems.intersects(ownStems);
        stems.unite(ownStems);
    }
    return sharesClip;
}

} // namespace ks::art
