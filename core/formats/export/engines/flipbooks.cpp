#include "formats/export/engines/flipbooks.h"

#include "formats/export/engines/clip_pages.h"
#include "formats/export/png_writer.h"
#include "formats/export/replaced_files.h"
#include "project/edits/frame_support.h"
#include "project/queries/lookup.h"
#include "project/support/name_lists.h"
#include "project/support/text.h"
#include "project/time/timeline.h"

#include <QFileInfo>

#include <map>

namespace ks {
namespace {

constexpr std::int64_t kMostUnrolledSteps = 10'000;

Frame asStepShowsIt(Frame frame, const Step& step) {
    const QSize size = frame.rect.size();
    if (step.flipX) {
        frame.offset.setX(-frame.offset.x() - size.width());
    }
    if (step.flipY) {
        frame.offset.setY(-frame.offset.y() - size.height());
    }
    frame.offset += step.offset;
    for (Socket& socket : frame.sockets) {
        if (step.flipX) {
            socket.point.setX(size.width() - socket.point.x());
            socket.angle = 180 - socket.angle;
        }
        if (step.flipY) {
            socket.point.setY(size.height() - socket.point.y());
            socket.angle = 0 - socket.angle;
        }
    }
    for (Hitbox& hitbox : frame.hitboxes) {
        const QRect rect = hitbox.rect;
        hitbox.rect.moveTo(step.flipX ? size.width() - rect.x() - rect.width() : rect.x(),
                           step.flipY ? size.height() - rect.y() - rect.height() : rect.y());
    }
    return frame;
}

/// Adds a sheet of one frame for each way in which a step flips or moves a frame.
std::vector<Flipbook> addStepFrames(Project& project, ArtLibrary& art) {
    const Project original = project;
    const FrameIndex index(original);
    std::map<std::tuple<Id, int, int, bool, bool>, std::size_t> added;
    std::vector<Flipbook> books;
    for (const auto& clip : original.clips) {
        Flipbook& book = books.emplace_back(Flipbook{clip});
        for (const Step& step : clip->steps) {
            const FrameIndex::Entry entry = index.entry(step.frame);
            if (!step.flipX && !step.flipY && step.offset.isNull()) {
                book.shown.push_back(std::size_t(entry.index));
                continue;
            }
            const auto [known, isNew] = added.try_emplace(
                {step.frame, step.offset.x(), step.offset.y(), step.flipX, step.flipY},
                std::size_t(index.size()) + added.size());
            book.shown.push_back(known->second);
            if (isNew) {
                Frame frame = asStepShowsIt(*entry.frame, step);
                const LeanPicture picture(
                    frame.rect.size(), [sheet = exportedArt(*entry.sheet, art), frame, step] {
                        return cutFrame(sheet, frame).mirrored(step.flipX, step.flipY);
                    });
                frame.name += step.flipX || step.flipY ? "_flipped" : "_moved";
                frame.rect.moveTo(0, 0);
                project.sheets.emplace_back(Sheet{.id = project.takeId(), .frames = {frame}});
                art.insert(project.sheets.back()->id, {.image = picture});
            }
        }
    }
    return books;
}

/// Pages from release 1 bear no mark, but the export that they came with names them.
bool isNamedByEarlierExport(const QString& page, const QString& target, std::size_t number) {
    const QByteArray name = QFileInfo(page).fileName().toUtf8();
    return std::ranges::any_of(
        std::array{target, pageDescriptionPath(target, number)}, [&](const QString& path) {
            if (!QFileInfo(path).isFile() || isSomebodyElses(path)) {
                return false;
            }
            const QByteArray text = '\n' + readFile(path);
            return text.contains('"' + name + '"') || text.contains('\n' + name + '\n');
        });
}

/// Named after the target, unless art has that name, as "hero.png" may have for "hero.json".
QStringList pagePaths(const ExportJob& job, std::size_t count) {
    for (QString tag;; tag += "-atlas") {
        QStringList paths;
        bool areFree = true;
        for (std::size_t page = 0; page < count; ++page) {
            const QString number = page == 0 ? QString() : '-' + QString::number(page + 1);
            const QString& path =
                paths.emplace_back(withEnding(job.target.path, tag + number + ".png"));
            areFree =
                areFree && !job.sources.contains(path) && !job.sources.wouldTakeIn(path) &&
                (!isSomebodyElses(path) || isNamedByEarlierExport(path, job.target.path, page));
        }
        if (areFree) {
            return paths;
        }
    }
}

void noteLosses(const Project& project, int losses, QStringList& notes) {
    const auto note = [&](bool lost, const QString& sentence, const QStringList& names) {
        if (lost) {
            noteNames(notes, sentence, names);
        }
    };
    noteNames(notes, CoreText::tr("Cannot carry animations (%1). Bake them to get plain clips."),
              namesOf(project.animations));
    note((losses & LosesSockets) != 0, CoreText::tr("Cannot carry sockets (%1)."),
         socketNames(project));
    note((losses & LosesHitboxes) != 0, CoreText::tr("Cannot carry hitboxes (%1)."),
         hitboxNames(project));
    note((losses & LosesEvents) != 0, CoreText::tr("Cannot carry events (%1)."),
         eventNames(project));
}

std::vector<std::size_t> firstPlayedSteps(const StepOrder& order, std::int64_t count) {
    std::vector<std::size_t> steps;
    for (std::int64_t played = 0; played < count; ++played) {
        steps.push_back(std::size_t(order.stepAt(played)));
    }
    return steps;
}

} // namespace

PlacedFrame PlacedFrame::grownTo(const QRect& larger) const {
    PlacedFrame grown = *this;
    const QPoint shift = frame.offset - larger.topLeft();
    grown.frame.rect.moveTopLeft(shift);
    reframe(grown.frame, {{}, larger.size()});
    grown.region.trimX += shift.x();
    grown.region.trimY += shift.y();
    return grown;
}

PlacedFrame Flipbooks::shownBy(const Flipbook& book, std::size_t step) const {
    const PlacedFrame& own = frames[book.shown[step]];
    return own.box().isEmpty() ? own : own.grownTo(book.box);
}

std::vector<std::size_t> Flipbook::unrolledSteps() const {
    const StepOrder order = stepOrder(*clip);
    const std::int64_t count = order.playedIn(clip->passes);
    const bool ends = clip->passes == 1 || (clip->passes > 1 && count <= kMostUnrolledSteps);
    return ends ? firstPlayedSteps(order, count) : cycleSteps();
}

std::vector<std::size_t> Flipbook::cycleSteps() const {
    const StepOrder order = stepOrder(*clip);
    return firstPlayedSteps(order, order.cycleLength());
}

std::vector<std::int64_t> Flipbook::roundedDurations(const std::vector<std::size_t>& steps,
                                                     Ticks unit) const {
    std::vector<std::int64_t> durations;
    Ticks owed = 0;
    for (const std::size_t step : steps) {
        owed += clip->steps[step].duration;
        durations.push_back(std::max<std::int64_t>(1, (owed + unit / 2) / unit));
        owed -= durations.back() * unit;
    }
    return durations;
}

Flipbooks makeFlipbooks(const ExportJob& job, int losses, ExportOutput& output) {
    Project project = withExportedFrames(job.project);
    ArtLibrary art = job.art;
    noteLosses(project, losses, output.notes);
    output.carried = project;
    output.carried.animations.clear();
    output.carried.cues.clear();
    output.carried.exportTargets.clear();
    Flipbooks books{.ownFrames = std::size_t(FrameIndex(project).size())};
    books.clips = addStepFrames(project, art);
    const Atlas& atlas = output.atlas.emplace(
        buildAtlasByClips(project, art, books.clips, job.progress.part(0, 0.5)));
    for (const auto& sheet : project.sheets) {
        for (const Frame& frame : sheet->frames) {
            books.frames.push_back({frame, atlas.regions[books.frames.size()]});
        }
    }
    const QStringList paths = pagePaths(job, atlas.pages.size());
    output.files.resize(atlas.pages.size());
    forEachInParallel(atlas.pages.size(), job.progress.part(0.5, 1), [&](std::size_t page) {
        output.files[page] = {paths[qsizetype(page)], encodeCompactPng(atlas.pages[page].whole())};
    });
    for (std::size_t page = 0; page < atlas.pages.size(); ++page) {
        books.pageNames.append(QFileInfo(paths[qsizetype(page)]).fileName());
        books.pageSizes.push_back(atlas.pages[page].size());
    }
    for (Flipbook& book : books.clips) {
        for (const std::size_t frame : book.shown) {
            book.box |= books.frames[frame].box();
        }
    }
    return books;
}

QString pageDescriptionPath(const QString& targetPath, std::size_t page) {
    const QString extension = targetPath.mid(withEnding(targetPath, {}).size());
    return page == 0 ? targetPath
                     : withEnding(targetPath, '-' + QString::number(page + 1) + extension);
}

} // namespace ks
