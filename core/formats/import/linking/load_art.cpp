#include "formats/import/art_formats.h"
#include "formats/import/art_import.h"
#include "formats/import/linking/art_offer.h"
#include "formats/import/linking/fingerprints.h"
#include "formats/import/linking/reconcile.h"
#include "formats/import/linking/skin_art.h"
#include "formats/import/reading/pixel_budget.h"
#include "project/queries/skin_links.h"
#include "project/support/error.h"
#include "slicing/color_key.h"

#include <QDateTime>
#include <QPainter>
#include <QtConcurrentMap>

#include <algorithm>
#include <atomic>

namespace ks {
namespace {

// In pixels.
constexpr std::int64_t kLargestPlaceholder = 4096 * 4096;
constexpr std::int64_t kAllPlaceholders = 8 * kLargestPlaceholder;

/// A crossed-out box in the place of each frame, so that clips still play and can be edited.
/// A few bytes of a project can ask for any size, so frames past `pixels` get none.
QImage placeholderFor(const Sheet& sheet, std::int64_t pixels) {
    const auto areaOf = [](const QRect& rect) {
        return std::int64_t{rect.width()} * rect.height();
    };
    const QRect largest(0, 0, limits::kPictureSide, limits::kPictureSide);
    QRect whole(0, 0, 1, 1);
    std::vector<QRect> boxes;
    std::int64_t painted = 0;
    for (const Frame& frame : sheet.frames) {
        const QRect box = frame.rect & largest;
        if (areaOf(whole | box) <= pixels && painted + areaOf(box) <= 2 * pixels) {
            whole |= box;
            painted += areaOf(box);
            boxes.push_back(box);
        }
    }
    QImage picture(whole.size(), QImage::Format_RGBA8888);
    if (picture.isNull()) {
        return picture;
    }
    picture.fill(0);
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (const QRect& box : boxes) {
        paintMissingFrame(painter, box);
    }
    return picture;
}

QStringList currentPathsOf(const Sheet& sheet, const art::ArtFolders& folders) {
    const QStringList found =
        sheet.wholeSequence ? folders.filesOfSequence(sheet.paths.value(0)) : QStringList();
    return found.isEmpty() ? sheet.paths : found;
}

bool lacksFramesOf(const Sheet& sheet, const ArtContent& content) {
    QSet<QString> sources{QString()};
    for (const ArtFrame& frame : content.frames) {
        sources.insert(art::fitName(frame.source));
    }
    return std::ranges::any_of(sheet.frames, [&](const Frame& frame) {
        return !frame.missing && !sources.contains(frame.source);
    });
}

/// Whether the art has each of the sheet's names that depend on an encoding.
bool spellsNamesOf(const Sheet& sheet, const ArtContent& content) {
    QSet<QString> spelt;
    for (const ArtFrame& frame : content.frames) {
        spelt.insert(art::fitName(frame.source));
    }
    for (const Clip& clip : content.clips) {
        spelt.insert(art::fitName(clip.name));
    }
    const auto isSpelt = [&](const QString& name) {
        return spelt.contains(name) || name.toUtf8().size() == name.size();
    };
    return std::ranges::all_of(sheet.seenTags, isSpelt) &&
           std::ranges::all_of(sheet.frames, [&](const Frame& frame) {
               return frame.missing || isSpelt(frame.source);
           });
}

/// Release 1 linked atlases in encodings that an import now refuses, and its projects must go on
/// opening. The names that the sheet has kept say which encoding it was.
ArtContent readLinkedFiles(const Sheet& sheet, const QStringList& paths, art::Reading& reading) {
    const art::Reading fresh = reading;
    try {
        return art::readFiles(paths, reading);
    } catch (const Error&) {
        if (!reading.metBadText) {
            throw;
        }
        using enum QStringConverter::Encoding;
        for (const auto encoding : {Utf8, Latin1, Utf16LE, Utf16BE, Utf32LE, Utf32BE}) {
            art::Reading old = fresh;
            old.oldEncoding = encoding;
            try {
                ArtContent content = art::readFiles(paths, old);
                if (spellsNamesOf(sheet, content)) {
                    reading = old;
                    return content;
                }
            } catch (const Error&) {
                continue; // The first refusal is the one that helps.
            }
        }
        throw;
    }
}

LoadedArt loadSheet(const Sheet& sheet, const art::ArtFolders& folders,
                    std::int64_t placeholderPixels, art::PixelBudget& budget) {
    art::Reading reading{.layers = sheet.layers,
                         .folders = folders,
                         .isSequence = sheet.wholeSequence,
                         .skipsBadFiles = true};
    LoadedArt loaded{.readAt = QDateTime::currentMSecsSinceEpoch()};
    loaded.paths = currentPathsOf(sheet, folders);
    try {
        if (loaded.paths.isEmpty()) {
            throw Error(sheet.name, CoreText::tr("the sheet is linked to no file"));
        }
        budget.requireRoom(loaded.paths.front());
        ArtContent content = readLinkedFiles(sheet, loaded.paths, reading);
        budget.spend(content.picture, loaded.paths.front());
        // Frames that are only unreadable for now must not be taken for deleted.
        if (!reading.shortfall.isEmpty() && lacksFramesOf(sheet, content)) {
            throw Error(reading.shortfall);
        }
        loaded.content = std::move(content);
        loaded.digest = art::digestOf(loaded.content);
        loaded.art.source = loaded.content.picture;
        loaded.art.places = art::placesOf(loaded.content);
        loaded.art.image = applyColorKey(loaded.art.source, sheet.key);
    } catch (const Error& error) {
        loaded.art.error = error.message();
        loaded.art.source = loaded.art.image = placeholderFor(sheet, placeholderPixels);
    }
    loaded.art.files = loaded.paths + reading.files;
    loaded.art.files.removeDuplicates();
    return loaded;
}

} // namespace

LoadedArt loadSheetArt(const Sheet& sheet, const art::ArtFolders& folders) {
    art::PixelBudget budget(limits::kAllPixels);
    return loadSheet(sheet, folders, kLargestPlaceholder, budget);
}

QString sequenceFolderOf(const Sheet& sheet) {
    const QString first = sheet.wholeSequence ? sheet.paths.value(0) : QString();
    return first.left(std::max<qsizetype>(1, first.lastIndexOf('/')));
}

bool hasNewFiles(const Sheet& sheet, const art::ArtFolders& folders) {
    const QSet<QString> known(sheet.paths.begin(), sheet.paths.end());
    return std::ranges::any_of(currentPathsOf(sheet, folders),
                               [&](const QString& path) { return !known.contains(path); });
}

ArtLibrary loadProjectArt(Project& project, Progress* progress, QStringList* warnings,
                          FollowedArt* followed, std::int64_t mostPixels) {
    struct Job {
        Shared<Sheet> sheet;
        LoadedArt loaded;
    };
    std::vector<Job> jobs;
    for (const auto& sheet : project.sheets) {
        jobs.push_back({sheet});
    }
    const std::vector<SkinLink> skins = skinLinksOf(project);
    for (const SkinLink& skin : skins) {
        jobs.push_back({skin.files});
    }
    std::atomic<int> done = 0;
    art::PixelBudget budget(mostPixels);
    const art::ArtFolders folders;
    QThreadPool pool;
    const auto load = [&](Job& job) {
        try {
            if (progress != nullptr) {
                progress->report(done++ / static_cast<double>(jobs.size()));
            }
            job.loaded = loadSheet(
                *job.sheet, folders,
                std::min(kLargestPlaceholder, kAllPlaceholders / std::ssize(jobs)), budget);
        } catch (const Cancelled&) {
            return; // Thrown again below, on the caller's thread.
        }
    };
    // The sheets have the first claim to the budget.
    const auto firstSkin = jobs.begin() + std::ssize(project.sheets);
    QtConcurrent::blockingMap(&pool, jobs.begin(), firstSkin, load);
    QtConcurrent::blockingMap(&pool, firstSkin, jobs.end(), load);
    if (progress != nullptr) {
        progress->report(1);
    }
    QHash<Id, std::vector<Shared<Clip>>> clipsOfSheet;
    for (const auto& clip : project.clips) {
        clipsOfSheet[clip->sourceSheet].push_back(clip);
    }
    ArtLibrary library;
    for (std::size_t index = 0; index < project.sheets.size(); ++index) {
        const Job& job = jobs[index];
        art::SpareIds none;
        const QStringList notes =
            art::reconcileArt(project, index, clipsOfSheet.value(job.sheet->id), job.loaded, none);
        if (warnings != nullptr) {
            *warnings += notes;
        }
        if (followed != nullptr && project.sheets[index] != job.sheet) {
            followed->note(job.sheet, clipsOfSheet.value(job.sheet->id), project);
        }
        library.insert(job.sheet->id, job.loaded.art);
    }
    for (std::size_t index = 0; index < skins.size(); ++index) {
        const auto& [files, covers] = skins[index];
        const LoadedArt& loaded = jobs[project.sheets.size() + index].loaded;
        if (warnings != nullptr) {
            *warnings += loaded.content.warnings;
        }
        library.insert(files->id, fittedSkinArt(library.value(covers), loaded.art, files->key));
    }
    return library;
}

} // namespace ks
