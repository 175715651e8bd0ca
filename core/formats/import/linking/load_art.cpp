#include "formats/import/art_formats.h"
#include "formats/import/art_import.h"
#include "formats/import/linking/art_offer.h"
#include "formats/import/linking/fingerprints.h"
#include "formats/import/reading/numbered_name.h"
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

/// A crossed-out box in the place of each frame, so that clips still play and can be edited.
QImage placeholderFor(const Sheet& sheet) {
    const QRect largest(0, 0, limits::kPictureSide, limits::kPictureSide);
    QRect whole(0, 0, 1, 1);
    for (const Frame& frame : sheet.frames) {
        whole |= frame.rect & largest;
    }
    QImage picture(whole.size(), QImage::Format_RGBA8888);
    if (picture.isNull()) {
        return picture;
    }
    picture.fill(0);
    QPainter painter(&picture);
    painter.setPen(QColor(255, 0, 255));
    for (const Frame& frame : sheet.frames) {
        const QRect box = frame.rect & largest;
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

} // namespace

LoadedArt loadSheetArt(const Sheet& sheet) {
    art::Reading reading{.layers = sheet.layers};
    LoadedArt loaded{.paths = currentPathsOf(sheet)};
    try {
        if (loaded.paths.isEmpty()) {
            throw Error(sheet.name, CoreText::tr("the sheet is linked to no file"));
        }
        ArtContent content = art::readFiles(loaded.paths, reading);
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
        loaded.art.source = loaded.art.image = placeholderFor(sheet);
    }
    loaded.art.files = loaded.paths + reading.files;
    loaded.art.files.removeDuplicates();
    return loaded;
}

ArtLibrary loadProjectArt(Project& project, Progress* progress, QStringList* warnings) {
    struct Job {
        Shared<Sheet> sheet;
        LoadedArt loaded;
    };
    std::vector<Job> jobs;
    for (const auto& sheet : project.sheets) {
        jobs.push_back({sheet});
    }
    std::atomic<int> done = 0;
    QtConcurrent::blockingMap(jobs, [&](Job& job) {
        try {
            if (progress != nullptr) {
                progress->report(done++ / static_cast<double>(jobs.size()));
            }
            job.loaded = loadSheetArt(*job.sheet);
        } catch (const Cancelled&) {
            return; // Thrown again below, on the caller's thread.
        }
    });
    if (progress != nullptr) {
        progress->report(1);
    }
    ArtLibrary library;
    for (const Job& job : jobs) {
        const QStringList notes = reconcileArt(project, job.sheet->id, job.loaded);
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
    const QStringList moved = findMovedArt(sheet, QFileInfo(path).path());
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
