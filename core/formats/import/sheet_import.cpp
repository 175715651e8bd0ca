#include "formats/import/sheet_import.h"

#include "formats/import/art_formats.h"
#include "formats/import/linking/art_offer.h"
#include "formats/import/linking/fingerprints.h"
#include "formats/import/reading/numbered_name.h"
#include "project/error.h"
#include "slicing/cells.h"
#include "slicing/color_key.h"
#include "slicing/detect.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace ks::art {
namespace {

std::optional<QRgb> chooseKey(const ArtContent& content, const ImportOptions& options) {
    const bool mayLackAlpha =
        content.kind == ArtKind::Picture || (content.kind == ArtKind::Sequence && !content.isGif);
    if (options.key || !options.detectKey || !mayLackAlpha) {
        return options.key;
    }
    if (content.frames.size() == 1) {
        return detectColorKey(content.picture.whole());
    }
    std::vector<std::optional<QRgb>> keys;
    for (const std::size_t sample : samplesOf(content.frames.size())) {
        keys.push_back(detectColorKey(content.picture.copy(content.frames[sample].rect)));
    }
    return std::ranges::count(keys, keys[0]) == std::ssize(keys) ? keys[0] : std::nullopt;
}

QString sheetNameOf(const QStringList& paths) {
    const QFileInfo file(paths.front());
    QString name = file.completeBaseName();
    if (paths.size() > 1) {
        name = splitNumberedName(file.fileName()).value_or(NumberedName{}).stem;
        if (name.isEmpty() || name.compare(u"frame", Qt::CaseInsensitive) == 0) {
            name = file.dir().dirName();
        }
    } else if (name.endsWith(u".atlas", Qt::CaseInsensitive)) {
        name = QFileInfo(name).completeBaseName();
    }
    return name.isEmpty() ? QStringLiteral("sheet") : name;
}

std::vector<QRect> sliceAsAsked(ImportedSheet& imported) {
    const Slicing& slicing = imported.sheet.slicing;
    const QString& path = imported.sheet.paths.front();
    const QSize size = imported.art.image.size();
    std::vector<QRect> rects;
    try {
        rects = sliceFrames(imported.art.image.whole(), slicing);
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
    if (rects.empty()) {
        throw Error(path, CoreText::tr("this slicing finds no frame with art in the %1x%2 picture")
                              .arg(size.width())
                              .arg(size.height()));
    }
    const bool isGrid = slicing.mode == Slicing::Mode::Grid;
    if (const QSize rest = isGrid ? gridRemainder(size, slicing.grid) : QSize(0, 0);
        !rest.isNull()) {
        imported.warnings.append(
            path + ": " +
            CoreText::tr("the cells do not divide the %1x%2 picture evenly; %3 px at the right and "
                         "%4 px at the bottom are left out")
                .arg(size.width())
                .arg(size.height())
                .arg(rest.width())
                .arg(rest.height()));
    }
    return rects;
}

/// Sets the sheet's slicing, and gives the frames that follow from it.
ArtOffer chooseFrames(ImportedSheet& imported, const ArtContent& content,
                      const ImportOptions& options, Progress* progress) {
    Sheet& sheet = imported.sheet;
    if (options.slicing && options.slicing->mode != Slicing::Mode::Whole) {
        if (content.frames.size() == 1) {
            sheet.slicing = *options.slicing;
            sheet.slicing.keepsEmpty =
                options.keepsEmpty && sheet.slicing.mode == Slicing::Mode::Grid;
            return offerSlices(sliceAsAsked(imported), content.picture);
        }
        imported.warnings.append(sheet.paths.front() + ": " +
                                 CoreText::tr("it has frames of its own, so it was not sliced"));
    } else if (!options.slicing && content.kind == ArtKind::Picture) {
        const QString fileName = QFileInfo(sheet.paths.front()).fileName();
        const SliceGuess best =
            guessSlicings(imported.art.image.whole(), fileName, progress).front();
        if (best.slicing.mode != Slicing::Mode::Whole && !best.frames.empty()) {
            sheet.slicing = best.slicing;
            sheet.slicing.keepsEmpty =
                options.keepsEmpty && sheet.slicing.mode == Slicing::Mode::Grid;
            return offerSlices(sheet.slicing.keepsEmpty ? sliceAsAsked(imported) : best.frames,
                               content.picture);
        }
    }
    return offerOwnFrames(content);
}

} // namespace

ImportedSheet importSheet(const QStringList& paths, const ImportOptions& options,
                          bool skipsBadFiles, Progress* progress) {
    Reading reading{.layers = options.layers,
                    .progress = progress,
                    .folders = options.folders,
                    .skipsBadFiles = skipsBadFiles};
    const ArtContent content = readFiles(paths, reading);
    ImportedSheet imported{.kind = content.kind, .warnings = content.warnings};
    Sheet& sheet = imported.sheet;
    sheet.name = sheetNameOf(paths);
    sheet.paths = paths;
    sheet.wholeSequence =
        paths.size() > 1 && options.folders.filesOfSequence(paths.front()) == paths;
    sheet.key = chooseKey(content, options);
    sheet.layers = content.kind == ArtKind::Aseprite ? options.layers : std::nullopt;
    sheet.artDigest = digestOf(content);
    imported.art = {.source = content.picture,
                    .image = applyColorKey(content.picture, sheet.key),
                    .files = content.files};
    ArtOffer offer = chooseFrames(imported, content, options, progress);
    // A GIF can have transparency, so one without is opaque unless it is a sheet to slice.
    if (content.isGif && !options.key && sheet.slicing.mode == Slicing::Mode::Whole) {
        sheet.key.reset();
        imported.art.image = imported.art.source;
    }
    sheet.frames = std::move(offer.frames);
    sheet.seenTags = tagsOf(offer.clips);
    imported.clips = std::move(offer.clips);
    return imported;
}

} // namespace ks::art
