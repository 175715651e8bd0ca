#include "formats/import/sheet_import.h"

#include "formats/import/art_formats.h"
#include "formats/import/linking/art_offer.h"
#include "formats/import/linking/fingerprints.h"
#include "formats/import/linking/skin_art.h"
#include "formats/import/reading/numbered_name.h"
#include "project/support/error.h"
#include "slicing/cells.h"
#include "slicing/color_key.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace ks::art {
namespace {

bool isSlicingDetected(const ArtContent& content, const ImportOptions& options) {
    return !options.slicing && content.kind == ArtKind::Picture;
}

/// For art that is not judged as a whole. A grid that the artist gives, or several frames on one
/// colour, are the evidence that it is a key.
std::optional<QRgb> chooseKey(const ArtContent& content, const ImportOptions& options) {
    const bool mayLackAlpha =
        content.kind == ArtKind::Picture || (content.kind == ArtKind::Sequence && !content.isGif);
    if (options.key || !options.detectKey || !mayLackAlpha) {
        return options.key;
    }
    std::vector<std::optional<QRgb>> keys;
    for (const std::size_t sample : samplesOf(content.frames.size())) {
        const QImage frame = content.picture.copy(content.frames[sample].rect);
        const std::optional<QRgb> key = detectColorKey(frame);
        const bool isSliced = options.slicing && options.slicing->mode != Slicing::Mode::Whole;
        keys.push_back(key && (isSliced || isUsualKey(*key) || artStandsOutFrom(frame, *key))
                           ? key
                           : std::nullopt);
    }
    return std::ranges::count(keys, keys[0]) == std::ssize(keys) ? keys[0] : std::nullopt;
}

void nameAfterFiles(ImportedSheet& imported) {
    const QString own = nameOfFiles(imported.sheet.paths);
    imported.isNamedAfterFolder = own.isEmpty() && imported.sheet.paths.size() > 1;
    const QString name =
        imported.isNamedAfterFolder ? QFileInfo(imported.sheet.paths.front()).dir().dirName() : own;
    imported.sheet.name = name.isEmpty() ? QStringLiteral("sheet") : name;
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
                      const ImportOptions& options) {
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
    } else if (isSlicingDetected(content, options)) {
        const SliceGuess& best = imported.verdict.guesses.front().guess;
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

QString nameOfFiles(const QStringList& paths) {
    const QFileInfo file(paths.front());
    if (paths.size() > 1) {
        const QString stem = splitNumberedName(file.fileName()).value_or(NumberedName{}).stem;
        return stem.compare(u"frame", Qt::CaseInsensitive) == 0 ? QString() : stem;
    }
    const QString name = file.completeBaseName();
    return name.endsWith(u".atlas", Qt::CaseInsensitive) ? QFileInfo(name).completeBaseName()
                                                         : name;
}

ImportedSheet importSheet(const QStringList& paths, const ImportOptions& options,
                          bool skipsBadFiles, Progress* progress) {
    Reading reading{.layers = options.layers,
                    .progress = progress,
                    .folders = options.folders,
                    .skipsBadFiles = skipsBadFiles};
    const ArtContent content = readFiles(paths, reading);
    ImportedSheet imported{.kind = content.kind, .warnings = content.warnings};
    Sheet& sheet = imported.sheet;
    sheet.paths = paths;
    nameAfterFiles(imported);
    sheet.wholeSequence =
        paths.size() > 1 && options.folders.filesOfSequence(paths.front()) == paths;
    if (isSlicingDetected(content, options)) {
        imported.verdict = judgePicture(content.picture.whole(),
                                        {paths.front(), options.folders.cellsBeside(paths.front()),
                                         options.detectKey && !options.key, options.key},
                                        progress);
        sheet.key = imported.verdict.guesses.front().key;
    } else {
        sheet.key = chooseKey(content, options);
    }
    sheet.layers = content.kind == ArtKind::Aseprite ? options.layers : std::nullopt;
    sheet.artDigest = digestOf(content);
    imported.art = {.source = content.picture,
                    .image = applyColorKey(content.picture, sheet.key),
                    .files = content.files,
                    .places = placesOf(content)};
    ArtOffer offer = chooseFrames(imported, content, options);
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
