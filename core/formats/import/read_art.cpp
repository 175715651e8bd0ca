#include "formats/import/art_formats.h"
#include "formats/import/art_import.h"
#include "formats/import/art_sources.h"
#include "formats/import/linking/art_offer.h"
#include "formats/import/linking/fingerprints.h"
#include "formats/import/reading/numbered_name.h"
#include "formats/import/reading/pixel_budget.h"
#include "project/error.h"
#include "slicing/cells.h"
#include "slicing/color_key.h"
#include "slicing/detect.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <array>

namespace ks::art {
namespace {

/// The first, middle and last stand for all.
std::array<std::size_t, 3> samplesOf(std::size_t count) {
    return {0, count / 2, count - 1};
}

std::optional<QRgb> chooseKey(const ArtContent& content, const ImportOptions& options) {
    const bool mayLackAlpha = content.kind != ArtKind::Aseprite && content.kind != ArtKind::Atlas;
    if (options.key || !options.detectKey || !mayLackAlpha) {
        return options.key;
    }
    if (content.frames.size() == 1) {
        return detectColorKey(content.picture);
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
        rects = sliceFrames(imported.art.image, slicing);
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
            return offerSlices(sliceAsAsked(imported), content.picture);
        }
        imported.warnings.append(sheet.paths.front() + ": " +
                                 CoreText::tr("it has frames of its own, so it was not sliced"));
    } else if (!options.slicing && content.kind == ArtKind::Picture) {
        const QString fileName = QFileInfo(sheet.paths.front()).fileName();
        const SliceGuess best = guessSlicings(imported.art.image, fileName, progress).front();
        if (best.slicing.mode != Slicing::Mode::Whole && !best.frames.empty()) {
            sheet.slicing = best.slicing;
            return offerSlices(best.frames, content.picture);
        }
    }
    return offerOwnFrames(content);
}

ImportedSheet importSheet(const QStringList& paths, const ImportOptions& options,
                          Progress* progress) {
    Reading reading{.layers = options.layers, .progress = progress};
    const ArtContent content = readFiles(paths, reading);
    ImportedSheet imported{.kind = content.kind, .warnings = content.warnings};
    Sheet& sheet = imported.sheet;
    sheet.name = sheetNameOf(paths);
    sheet.paths = paths;
    sheet.wholeSequence = paths.size() > 1 && filesOfSequence(paths.front()) == paths;
    sheet.key = chooseKey(content, options);
    sheet.layers = content.kind == ArtKind::Aseprite ? options.layers : std::nullopt;
    sheet.artDigest = digestOf(content);
    imported.art = {.source = content.picture,
                    .image = applyColorKey(content.picture, sheet.key),
                    .files = content.files};
    ArtOffer offer = chooseFrames(imported, content, options, progress);
    sheet.frames = std::move(offer.frames);
    sheet.seenTags = tagsOf(offer.clips);
    imported.clips = std::move(offer.clips);
    return imported;
}

/// Numbered files are frames, unless they are animations or plainly whole sheets themselves.
bool areFramesOfOneClip(const QStringList& paths, const ImportOptions& options,
                        Progress* progress) {
    constexpr std::size_t kFewestCellsOfSheet = 4;
    if (options.slicing && options.slicing->mode != Slicing::Mode::Whole) {
        return false;
    }
    for (const std::size_t sample : samplesOf(paths.size())) {
        const ImportedSheet alone = importSheet({paths[sample]}, options, progress);
        const bool isSheet = alone.sheet.slicing.mode == Slicing::Mode::Grid &&
                             alone.sheet.frames.size() >= kFewestCellsOfSheet;
        if (alone.kind == ArtKind::Picture && !isSheet) {
            return true;
        }
    }
    return false;
}

/// Imports the sources one by one, and no file twice.
class SourceImporter {
public:
    SourceImporter(const ImportOptions& options, Progress* progress)
        : m_options(options), m_progress(progress), m_budget(options.mostPixels) {}

    std::vector<ImportedSheet> import(QStringList paths) {
        paths.removeIf([&](const QString& path) { return m_read.contains(identity(path)); });
        std::vector<ImportedSheet> sheets;
        if (paths.size() > 1 && areFramesOfOneClip(paths, m_options, m_progress)) {
            sheets.push_back(importWithinBudget(paths));
        } else {
            for (const QString& path : std::as_const(paths)) {
                sheets.push_back(importWithinBudget({path}));
            }
        }
        for (const ImportedSheet& sheet : sheets) {
            for (const QString& file : sheet.art.files) {
                m_read.insert(identity(file));
            }
        }
        return sheets;
    }

private:
    static QString identity(const QString& path) { return QFileInfo(path).canonicalFilePath(); }

    ImportedSheet importWithinBudget(const QStringList& paths) {
        ImportedSheet sheet = importSheet(paths, m_options, m_progress);
        m_budget.spend(sheet.art.source.size(), paths.front());
        return sheet;
    }

    const ImportOptions& m_options;
    Progress* m_progress;
    PixelBudget m_budget;
    QSet<QString> m_read;
};

} // namespace
} // namespace ks::art

namespace ks {

std::vector<ImportedSheet> readArt(const QStringList& paths, const ImportOptions& options,
                                   Progress* progress) {
    const std::vector<art::ArtSource> sources = art::findArtSources(paths, progress);
    std::vector<std::vector<ImportedSheet>> bySource(sources.size());
    art::SourceImporter importer(options, progress);
    double done = 0;
    // Atlases go first, because only they know which pictures are their pages.
    for (const bool atlases : {true, false}) {
        for (std::size_t i = 0; i < sources.size(); ++i) {
            if (sources[i].isAtlas == atlases) {
                bySource[i] = importer.import(sources[i].paths);
                if (progress != nullptr) {
                    progress->report(++done / static_cast<double>(sources.size()));
                }
            }
        }
    }
    std::vector<ImportedSheet> sheets;
    for (std::vector<ImportedSheet>& some : bySource) {
        std::ranges::move(some, std::back_inserter(sheets));
    }
    return sheets;
}

} // namespace ks
