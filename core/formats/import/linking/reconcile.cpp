#include "formats/import/linking/reconcile.h"

#include "formats/import/linking/blank_cells.h"
#include "formats/import/linking/drawn_frames.h"
#include "formats/import/linking/fingerprints.h"
#include "formats/import/linking/follow_clips.h"
#include "formats/import/linking/frame_matching.h"
#include "formats/import/reading/art_file.h"
#include "project/edits/frame_support.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "slicing/cells.h"
#include "slicing/ink.h"

#include <algorithm>
#include <utility>

namespace ks::art {
namespace {

bool hasOwnFrames(const Sheet& sheet, const ArtContent& content) {
    const auto hasSource = [](const auto& frame) { return !frame.source.isEmpty(); };
    // Art with frames of its own may be down to one.
    return sheet.slicing.mode == Slicing::Mode::Whole ||
           (sheet.slicing.mode == Slicing::Mode::Manual &&
            (content.frames.size() > 1 || (content.kind != ArtKind::Picture &&
                                           std::ranges::count_if(sheet.frames, hasSource) > 1)));
}

/// An island's box grows and shrinks with its paint, and an atlas's frame grows to hold art that
/// lies past it. What the artist placed must then move in it, to stay on its pixels.
void keepMarksOnTheirPixels(Frame& frame, const QRect& rect, const QRect& declared,
                            Slicing::Mode mode) {
    if (frame.rect.size() == declared.size()) {
        shiftMarks(frame, declared.topLeft());
    } else if (mode == Slicing::Mode::Islands && frame.rect.size() != rect.size() &&
               frame.rect.intersects(rect)) {
        shiftMarks(frame, frame.rect.topLeft() - rect.topLeft());
    }
}

Frame followedFrame(const Frame& old, const Frame& fresh, const QRect& declared,
                    Slicing::Mode mode) {
    Frame frame = old;
    frame.missing = false;
    const bool cropped = mode == Slicing::Mode::Manual && old.rect != fresh.rect &&
                         old.source == fresh.source && fresh.rect.contains(old.rect);
    if (cropped) {
        return frame;
    }
    keepMarksOnTheirPixels(frame, fresh.rect, declared, mode);
    frame.rect = fresh.rect;
    frame.source = fresh.source;
    frame.sourceMarks = fresh.sourceMarks;
    if (followsArt(old, FrameMark::Offset)) {
        frame.offset = fresh.offset;
    }
    if (followsArt(old, FrameMark::Sockets)) {
        frame.sockets = fresh.sockets;
    }
    if (followsArt(old, FrameMark::Hitboxes)) {
        frame.hitboxes = fresh.hitboxes;
    }
    // Names that came from the art go with it, as when files were renumbered.
    if (prefixBefore(old.source, old.name) && old.source != fresh.source) {
        frame.name.clear();
    }
    return frame;
}

/// Whether a strip has cells between its frames that are no frames, as release 1 left blank ones.
bool skipsCells(const Sheet& sheet) {
    QRect span;
    for (const Frame& frame : sheet.frames) {
        span |= frame.rect;
    }
    const QSize cells =
        gridCount(span.size(), {sheet.slicing.grid.cell, {}, sheet.slicing.grid.spacing});
    return std::int64_t{cells.width()} * cells.height() > std::ssize(sheet.frames);
}

/// A blank cell in a strip is a frame, but not where a pose was wiped, which is missing instead.
ArtOffer offerCells(const Sheet& sheet, const SheetArt& art) {
    const QImage keyed = art.image.whole();
    const std::vector<QRect> cells = withBlankFrames(sliceFrames(keyed, sheet.slicing), sheet, art);
    ArtOffer offer = offerSlices(cells, art.source);
    const Ink ink(keyed);
    const auto isInked = [&](const QRect& cell) { return ink.hasArt(cell); };
    if (sheet.slicing.keepsEmpty || std::ranges::all_of(cells, isInked)) {
        return offer;
    }
    const FrameMatches matches = matchFrames(sheet.frames, offer.frames);
    const bool takesNewBlanks = !skipsCells(sheet);
    std::vector<QRect> kept;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (isInked(cells[i]) ||
            (matches[i] ? sheet.frames[*matches[i]].fingerprint == offer.frames[i].fingerprint
                        : takesNewBlanks)) {
            kept.push_back(cells[i]);
        }
    }
    return offerSlices(kept, art.source);
}

ArtOffer currentOffer(const Sheet& sheet, const LoadedArt& loaded) {
    ArtOffer offer = hasOwnFrames(sheet, loaded.content) ? offerOwnFrames(loaded.content)
                                                         : offerCells(sheet, loaded.art);
    offer.declared.resize(offer.frames.size());
    // A clip of all the frames goes on following them after the art has gained tags.
    if (tagsOf(offer.clips).size() == std::ssize(offer.clips)) {
        Clip& whole = offer.clips.emplace_back(offerWholeClip(offer.frames.size()));
        for (Step& step : whole.steps) {
            step.sourceDuration = loaded.content.frames[step.frame].duration;
            step.duration = step.sourceDuration > 0 ? step.sourceDuration : step.duration;
        }
    }
    return offer;
}

/// Each of the `old` frames that was not found goes after the one that it came after.
std::vector<Frame> withMissingFrames(const std::vector<Frame>& present, std::vector<Frame> old,
                                     const FrameMatches& matches) {
    std::vector<std::optional<std::size_t>> placeOfOld(old.size());
    QSet<QString> sources;
    for (std::size_t place = 0; place < present.size(); ++place) {
        sources.insert(present[place].source);
        if (matches[place]) {
            placeOfOld[*matches[place]] = place;
        }
    }
    std::vector<std::vector<Frame>> missingBefore(present.size() + 1);
    std::size_t next = 0;
    for (std::size_t i = 0; i < old.size(); ++i) {
        if (placeOfOld[i]) {
            next = *placeOfOld[i] + 1;
            continue;
        }
        Frame& frame = missingBefore[next].emplace_back(std::move(old[i]));
        frame.missing = true;
        // Its name in the art has passed to another frame.
        if (prefixBefore(frame.source, frame.name) && sources.contains(frame.source)) {
            frame.name += " (missing)";
            frame.source += " (missing)";
        }
    }
    std::vector<Frame> frames = std::move(missingBefore.front());
    for (std::size_t place = 0; place < present.size(); ++place) {
        frames.push_back(present[place]);
        std::ranges::move(missingBefore[place + 1], std::back_inserter(frames));
    }
    return frames;
}

/// The first of the sheet's frames that are not missing are the offered ones.
void nameFollowedFrames(Project& project, Sheet& sheet, const std::vector<Frame>& offered,
                        const QString& prefix) {
    editSheet(project, sheet.id).frames = sheet.frames;
    ProjectNames names(project);
    std::size_t place = 0;
    for (Frame& frame : sheet.frames) {
        if (!frame.missing && place < offered.size()) {
            if (frame.name.isEmpty()) {
                const QString& given = offered[place].name;
                frame.name = names.takeFrameName(given.isEmpty() ? given : prefix + given,
                                                 sheet.name, place, offered.size());
            }
            ++place;
        }
    }
}

QStringList followOffer(Project& project, Sheet& sheet, ArtOffer offer, SpareIds& spare) {
    const bool manual = sheet.slicing.mode == Slicing::Mode::Manual;
    FrameChanges changes;
    const std::vector<Id> wereMissing = missingFrameIds(sheet);
    changes.wereMissing = {wereMissing.begin(), wereMissing.end()};
    std::vector<Frame> old;
    std::vector<Frame> drawn;
    QString prefix;
    for (Frame& frame : std::exchange(sheet.frames, {})) {
        prefix = prefixBefore(frame.source, frame.name).value_or(prefix);
        (manual && frame.source.isEmpty() ? drawn : old).push_back(std::move(frame));
    }
    const FrameMatches matches = matchFrames(old, offer.frames);
    std::vector<Frame> present = offer.frames;
    for (std::size_t i = 0; i < matches.size(); ++i) {
        Frame& frame = present[i];
        if (matches[i]) {
            frame = followedFrame(old[*matches[i]], frame, offer.declared[i], sheet.slicing.mode);
        } else {
            frame.id = spare.frames.isEmpty() ? project.takeId() : spare.frames.takeFirst();
            frame.name.clear();
            // Once frames were deleted by hand, this may be one of those.
            if (!manual) {
                changes.added.insert(frame.id);
            }
        }
    }
    for (Clip& clip : offer.clips) {
        clip = linkedClip(std::move(clip), sheet.id, present);
        clip.id = spare.clipsByTag.take(clip.sourceTag);
    }
    sheet.frames = withMissingFrames(present, std::move(old), matches);
    sheet.frames.insert(sheet.frames.end(), drawn.begin(), drawn.end());
    const std::vector<Id> missing = missingFrameIds(sheet);
    changes.missing = {missing.begin(), missing.end()};
    nameFollowedFrames(project, sheet, offer.frames, prefix);
    ProjectNames names(project);
    return followClips(project, sheet, offer.clips, changes, names);
}

bool liesOutside(const Frame& frame, const LeanPicture& picture) {
    return !frame.missing && !picture.rect().contains(frame.rect);
}

bool needsFollowing(const Sheet& sheet, const LoadedArt& loaded) {
    if (sheet.artDigest != 0) {
        return sheet.artDigest != loaded.digest;
    }
    // A sheet that was written by hand is taken at its word where it can be.
    return (hasOwnFrames(sheet, loaded.content) && loaded.content.frames.size() > 1) ||
           std::ranges::any_of(sheet.frames, [&](const Frame& frame) {
               return frame.missing || liesOutside(frame, loaded.art.image);
           });
}

QStringList reconcileOrThrow(Project& project, Sheet sheet, const LoadedArt& loaded,
                             SpareIds& spare) {
    const LeanPicture& picture = loaded.art.source;
    QStringList warnings;
    if (needsFollowing(sheet, loaded)) {
        warnings = loaded.content.warnings;
        if (sheet.slicing.mode == Slicing::Mode::Manual && !hasOwnFrames(sheet, loaded.content)) {
            followDrawnFrames(sheet, loaded.art);
        } else {
            warnings += followOffer(project, sheet, currentOffer(sheet, loaded), spare);
        }
    }
    // Only rectangles that were drawn or typed in can change while the art stays the same.
    const bool fitted = std::exchange(sheet.artDigest, loaded.digest) == loaded.digest &&
                        sheet.slicing.mode != Slicing::Mode::Manual;
    if (sheet.wholeSequence && !loaded.paths.isEmpty()) {
        sheet.paths = loaded.paths;
    }
    bool warnedOfOutside = false;
    for (Frame& frame : sheet.frames) {
        // A frame that is missing or lies outside keeps its fingerprint for when its art is back.
        if (liesOutside(frame, picture)) {
            if (!std::exchange(warnedOfOutside, true)) {
                warnings.append(
                    sheet.paths.value(0) + ": " +
                    CoreText::tr("frame \"%1\" lies outside the picture").arg(frame.name));
            }
        } else if (!frame.missing && (!fitted || frame.fingerprint == 0)) {
            frame.fingerprint = fingerprintOf(picture, frame.rect);
        }
    }
    if (sheet != *findSheet(project, sheet.id)) {
        editSheet(project, sheet.id) = sheet;
    }
    return warnings;
}

QStringList reconcileWithin(Project& project, Id sheet, const LoadedArt& loaded, SpareIds& spare) {
    const Sheet* found = findSheet(project, sheet);
    if (found == nullptr || !loaded.art.error.isEmpty()) {
        return {};
    }
    try {
        Project changed = project;
        const QStringList warnings = reconcileOrThrow(changed, *found, loaded, spare);
        if (changed != project) {
            requireRoomFor(found->paths.value(0), changed, project);
        }
        project = std::move(changed);
        return warnings;
    } catch (const Error& error) {
        return {error.message()};
    }
}

} // namespace

// Most changes of art concern no other sheet. Going through the whole project for each of them
// would make opening it, or a checkout, quadratic.
QStringList reconcileArt(Project& project, std::size_t index,
                         const std::vector<Shared<Clip>>& ownClips, const LoadedArt& loaded,
                         SpareIds& spare) {
    const Shared<Sheet> sheet = project.sheets[index];
    Project alone{.sheets = {sheet}, .clips = ownClips, .nextId = project.nextId};
    SpareIds none;
    QStringList notes = reconcileWithin(alone, sheet->id, loaded, none);
    const auto isSameFrame = [](const Frame& a, const Frame& b) {
        return a.id == b.id && a.name == b.name;
    };
    if (alone.clips != ownClips ||
        !std::ranges::equal(alone.sheets[0]->frames, sheet->frames, isSameFrame)) {
        return reconcileWithin(project, sheet->id, loaded, spare);
    }
    project.sheets[index] = alone.sheets[0];
    return notes;
}

} // namespace ks::art

namespace ks {

void refreshFingerprints(Sheet& sheet, const SheetArt& art) {
    for (Frame& frame : sheet.frames) {
        if (frame.fingerprint == 0 && !frame.missing && art.error.isEmpty() &&
            !art.source.isNull()) {
            frame.fingerprint = art::fingerprintOf(art.source, frame.rect);
        }
    }
}

} // namespace ks
