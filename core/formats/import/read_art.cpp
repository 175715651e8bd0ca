#include "formats/import/art_import.h"
#include "formats/import/art_sources.h"
#include "formats/import/numbered_files.h"
#include "formats/import/pictures/pictures.h"
#include "formats/import/reading/numbered_name.h"
#include "formats/import/reading/pixel_budget.h"
#include "formats/import/sheet_import.h"
#include "project/files/files.h"
#include "project/support/error.h"
#include "runtime/limits.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace ks::art {
namespace {

/// Decoding as many pixels as are allowed takes minutes, but the headers of PNG files tell at once.
void refuseTooManyPromisedPixels(const std::vector<ArtSource>& sources, const Progress* progress) {
    PixelBudget budget(limits::kAllPixels);
    for (const ArtSource& source : sources) {
        if (progress != nullptr) {
            progress->throwIfCancelled();
        }
        std::int64_t pixels = 0;
        for (const QString& path : source.paths) {
            pixels += promisedPngPixels(path);
        }
        // A run that no sheet can hold is refused by itself, and the rest of its folder comes in.
        if (pixels <= std::int64_t{limits::kPictureSide} * limits::kSheetHeight) {
            budget.spendUntrimmed(pixels, source.paths.front());
        }
    }
}

/// Imports the sources one by one, and no file twice.
class SourceImporter {
public:
    SourceImporter(const ImportOptions& options, Progress* progress)
        : m_options(options), m_progress(progress), m_budget(options.mostPixels) {}

    std::vector<ImportedSheet> import(const ArtSource& source) {
        std::vector<ImportedSheet> sheets;
        const bool skipsBad = !source.isNamed || m_options.skipsBadFiles;
        for (const QStringList& paths : sheetsIn(source)) {
            try {
                sheets.push_back(importSheet(paths, m_options, skipsBad, m_progress));
            } catch (const Error& error) {
                if (!skipsBad) {
                    throw;
                }
                m_refusals.append(error.message());
                continue;
            }
            m_budget.spend(sheets.back().art.source, paths.front());
            for (const QString& file : std::as_const(sheets.back().art.files)) {
                m_read.insert(fileIdentity(file));
            }
        }
        return sheets;
    }

    /// Why files in folders were left out.
    const QStringList& refusals() const { return m_refusals; }

private:
    /// The files of each sheet.
    QList<QStringList> sheetsIn(const ArtSource& source) {
        QStringList paths = source.paths;
        paths.removeIf([&](const QString& path) { return m_read.contains(fileIdentity(path)); });
        if (source.isAtlas && !paths.isEmpty()) {
            return {pagesOf(paths.front())};
        }
        if (paths.size() > 1 && areFramesOfOneClip(paths, m_options, m_progress)) {
            return {paths};
        }
        QList<QStringList> apart;
        for (const QString& path : std::as_const(paths)) {
            apart.append(QStringList{path});
        }
        return apart;
    }

    QStringList pagesOf(const QString& atlas) {
        const QString key = sequenceKey(atlas);
        if (key.isEmpty() || m_triedAsPages.contains(key)) {
            return {atlas};
        }
        m_triedAsPages.insert(key);
        const QStringList pages = m_options.folders.filesOfSequence(atlas);
        return pages.size() > 1 && arePagesOfOneAtlas(pages, m_progress) ? pages
                                                                         : QStringList{atlas};
    }

    const ImportOptions& m_options;
    Progress* m_progress;
    PixelBudget m_budget;
    QSet<QString> m_read;
    QSet<QString> m_triedAsPages;
    QStringList m_refusals;
};

} // namespace
} // namespace ks::art

namespace ks {

std::vector<ImportedSheet> readArt(const QStringList& paths, const ImportOptions& options,
                                   Progress* progress) {
    const std::vector<art::ArtSource> sources = art::findArtSources(paths, progress);
    art::refuseTooManyPromisedPixels(sources, progress);
    std::vector<std::vector<ImportedSheet>> bySource(sources.size());
    art::SourceImporter importer(options, progress);
    double done = 0;
    // Atlases go first, because only they know which pictures are their pages.
    for (const bool atlases : {true, false}) {
        for (std::size_t i = 0; i < sources.size(); ++i) {
            if (sources[i].isAtlas == atlases) {
                bySource[i] = importer.import(sources[i]);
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
    if (!sheets.empty()) {
        sheets.front().warnings += importer.refusals();
    } else if (!importer.refusals().isEmpty()) {
        throw Error(importer.refusals().front());
    }
    return sheets;
}

} // namespace ks
