#include "formats/import/art_formats.h"
#include "formats/import/art_import.h"
#include "formats/import/linking/art_offer.h"
#include "formats/import/linking/fingerprints.h"
#include "formats/import/reading/numbered_name.h"
#include "formats/import/reading/pixel_budget.h"
#include "project/error.h"
#include "project/files.h"
#include "slicing/color_key.h"

#include <QDir>
#include <QFileInfo>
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
    painter.setPen(QColor(255, 0, 255));
    for (const QRect& box : boxes) {
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(box, QColor(255, 0, 255, 64));
        painter.drawRect(box.adjusted(0, 0, -1, -1));
        painter.drawLine(box.topLeft(), box.bottomRight());
        painter.drawLine(box.bottomLeft(), box.topRight());
    }
    return picture;
}

/// A file that has gone stays listed: it may be on its way back, and its frame's data must wait.
QStringList currentPathsOf(const Sheet& sheet) {
    QStringList paths = sheet.paths;
    if (sheet.wholeSequence && !paths.isEmpty()) {
        paths += art::filesOfSequence(paths.front());
        paths.removeDuplicates();
        art::sortByNumber(paths);
    }
    return paths;
}

bool lacksFramesOf(const Sheet& sheet, const ArtContent& content) {
    QSet<QString> sources{QString()};
    for (const ArtFrame& frame : content.frames) {
        sources.insert(art::fitName(frame.source));
    }
    return std::ranges::any_of(sheet.frames,
                               [&](const Frame& frame) { return !sources.contains(frame.source); });
}

bool isMissing(const QString& path) {
    return !QFileInfo::exists(path);
}

void requireWholeSequence(const QStringList& paths) {
    const auto missing = std::ranges::find_if(paths, isMissing);
    if (missing != paths.end() && !std::ranges::all_of(paths, isMissing)) {
        throw Error(*missing, CoreText::tr("the file is missing; to go on without its frame, "
                                           "relink the sheet to one of its other files"));
    }
}

LoadedArt loadSheet(const Sheet& sheet, std::int64_t placeholderPixels, art::PixelBudget& budget) {
    art::Reading reading{.layers = sheet.layers};
    LoadedArt loaded{.paths = currentPathsOf(sheet)};
    try {
        if (loaded.paths.isEmpty()) {
            throw Error(sheet.name, CoreText::tr("the sheet is linked to no file"));
        }
        requireWholeSequence(loaded.paths);
        budget.requireRoom(loaded.paths.front());
        ArtContent content = art::readFiles(loaded.paths, reading);
        budget.spend(content.picture.size(), loaded.paths.front());
        // Frames that are only unreadable for now must not be taken for deleted.
        if (!reading.shortfall.isEmpty() && lacksFramesOf(sheet, content)) {
            throw Error(reading.shortfall);
        }
        loaded.content = std::move(content);
        loaded.digest = art::digestOf(loaded.content);
        loaded.art.source = loaded.content.picture;
        loaded.art.image = applyColorKey(loaded.art.source, sheet.key);
    } catch (const Error& error) {
        loaded.art.error = error.message();
        loaded.art.source = loaded.art.image = placeholderFor(sheet, placeholderPixels);
    }
    loaded.art.files = loaded.paths + reading.files;
    loaded.art.files.removeDuplicates();
    return loaded;
}

/// Most changes of art concern no other sheet. Going through the whole project for each of them
/// would make opening quadratic.
QStringList reconcileAloneFirst(Project& project, std::size_t index,
                                const std::vector<Shared<Clip>>& ownClips,
                                const LoadedArt& loaded) {
    const Shared<Sheet> sheet = project.sheets[index];
    Project alone{.sheets = {sheet}, .clips = ownClips, .nextId = project.nextId};
    QStringList notes = reconcileArt(alone, sheet->id, loaded);
    const auto isSameFrame = [](const Frame& a, const Frame& b) {
        return a.id == b.id && a.name == b.name;
    };
    if (alone.clips != ownClips ||
        !std::ranges::equal(alone.sheets[0]->frames, sheet->frames, isSameFrame)) {
        return reconcileArt(project, sheet->id, loaded);
    }
    project.sheets[index] = alone.sheets[0];
    return notes;
}

} // namespace

LoadedArt loadSheetArt(const Sheet& sheet) {
    art::PixelBudget budget(limits::kAllPixels);
    return loadSheet(sheet, kLargestPlaceholder, budget);
}

ArtLibrary loadProjectArt(Project& project, Progress* progress, QStringList* warnings,
                          std::int64_t mostPixels) {
    struct Job {
        Shared<Sheet> sheet;
        LoadedArt loaded;
    };
    std::vector<Job> jobs;
    for (const auto& sheet : project.sheets) {
        jobs.push_back({sheet});
    }
    std::atomic<int> done = 0;
    art::PixelBudget budget(mostPixels);
    QtConcurrent::blockingMap(jobs, [&](Job& job) {
        try {
            if (progress != nullptr) {
                progress->report(done++ / static_cast<double>(jobs.size()));
            }
            job.loaded = loadSheet(
                *job.sheet, std::min(kLargestPlaceholder, kAllPlaceholders / std::ssize(jobs)),
                budget);
        } catch (const Cancelled&) {
            return; // Thrown again below, on the caller's thread.
        }
    });
    if (progress != nullptr) {
        progress->report(1);
    }
    QHash<Id, std::vector<Shared<Clip>>> clipsOfSheet;
    for (const auto& clip : project.clips) {
        clipsOfSheet[clip->sourceSheet].push_back(clip);
    }
    ArtLibrary library;
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        const Job& job = jobs[index];
        const QStringList notes =
            reconcileAloneFirst(project, index, clipsOfSheet.value(job.sheet->id), job.loaded);
        if (warnings != nullptr) {
            *warnings += notes;
        }
        library.insert(job.sheet->id, job.loaded.art);
    }
    return library;
}

QStringList relinkedPaths(const Sheet& sheet, const QString& chosen) {
    const QString path = absolutePath(chosen);
    if (sheet.paths.size() <= 1) {
        return {path};
    }
    QStringList moved = findMovedArt(sheet, QFileInfo(path).path());
    if (moved.contains(path)) {
        return moved;
    }
    const QStringList sequence = art::filesOfSequence(path);
    return sequence.isEmpty() ? QStringList{path} : sequence;
}

QStringList findMovedArt(const Sheet& sheet, const QString& folder) {
    if (std::ranges::none_of(sheet.paths, isMissing)) {
        return {};
    }
    QStringList moved;
    for (const QString& path : sheet.paths) {
        moved.append(resolveLink(QFileInfo(path).fileName(), folder));
    }
    return std::ranges::any_of(moved, isMissing) ? QStringList() : moved;
}

} // namespace ks
