#include "formats/import/art_import.h"
#include "formats/import/linking/fingerprints.h"
#include "formats/import/linking/follow_clips.h"
#include "formats/import/linking/frame_matching.h"
#include "formats/import/reading/art_file.h"
#include "project/error.h"
#include "project/lookup.h"
#include "slicing/cells.h"

#include <algorithm>
#include <utility>

namespace ks::art {
namespace {

bool hasOwnFrames(const Sheet& sheet, const ArtContent& content) {
    return sheet.slicing.mode == Slicing::Mode::Whole ||
           (sheet.slicing.mode == Slicing::Mode::Manual && content.frames.size() > 1);
}

/// An island's box grows and shrinks with its paint, so what the artist placed must move in it.
void keepMarksOnTheirPixels(Frame& frame, const QRect& rect) {
    if (frame.rect.size() == rect.size() || !frame.rect.intersects(rect)) {
        return;
    }
    const QPoint shift = frame.rect.topLeft() - rect.topLeft();
    frame.offset -= shift;
    for (Socket& socket : frame.sockets) {
        socket.point += shift;
    }
    for (Hitbox& hitbox : frame.hitboxes) {
        hitbox.rect.translate(shift);
    }
}

Frame followedFrame(const Frame& old, const Frame& fresh, Slicing::Mode mode) {
    Frame frame = old;
    if (mode == Slicing::Mode::Islands) {
        keepMarksOnTheirPixels(frame, fresh.rect);
    }
    const bool cropped = mode == Slicing::Mode::Manual && old.rect != fresh.rect &&
                         old.source == fresh.source && fresh.rect.contains(old.rect);
    if (cropped) {
        return frame;
    }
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
    return frame;
}

/// Rectangles drawn by hand stay where they are, unless their very pixels have moved.
void followDrawnFrames(Sheet& sheet, const SheetArt& art) {
    const QImage& picture = art.source;
    std::vector<Frame*> changed;
    for (Frame& frame : sheet.frames) {
        if (frame.fingerprint != fingerprintOf(picture, frame.rect)) {
            changed.push_back(&frame);
        }
    }
    if (changed.empty()) {
        return;
    }
    const bool wasGrid = !sheet.slicing.grid.cell.isEmpty();
    std::vector<QRect> places = sliceFrames(
        art.image, {wasGrid ? Slicing::Mode::Grid : Slicing::Mode::Islands, sheet.slicing.grid});
    std::erase_if(places, [&](const QRect& place) {
        return std::ranges::any_of(sheet.frames, [&](const Frame& frame) {
            return frame.rect == place && frame.fingerprint == fingerprintOf(picture, place);
        });
    });
    QHash<std::uint64_t, QList<QRect>> placesByPixels;
    for (const QRect& place : places) {
        placesByPixels[fingerprintOf(picture, place)].append(place);
    }
    for (Frame* frame : changed) {
        if (QList<QRect>& found = placesByPixels[frame->fingerprint]; !found.isEmpty()) {
            frame->rect = found.takeFirst();
        }
    }
}

/// A cell that was wiped may be painted again, so its frame stays, with all that is on it.
std::vector<QRect> withWipedCells(std::vector<QRect> cells, const Sheet& sheet,
                                  const QImage& picture) {
    const auto inReadingOrder = [](const QRect& a, const QRect& b) {
        return std::pair(a.y(), a.x()) < std::pair(b.y(), b.x());
    };
    const std::vector<Frame> fresh = offerSlices(cells, picture).frames;
    std::vector<bool> found(sheet.frames.size());
    for (const auto& old : matchFrames(sheet.frames, fresh)) {
        if (old) {
            found[*old] = true;
        }
    }
    for (std::size_t i = 0; i < found.size(); ++i) {
        const QRect& cell = sheet.frames[i].rect;
        if (!found[i] && picture.rect().contains(cell) &&
            !std::ranges::binary_search(fresh, cell, inReadingOrder, &Frame::rect)) {
            cells.push_back(cell);
        }
    }
    std::ranges::sort(cells, inReadingOrder);
    return cells;
}

ArtOffer currentOffer(const Sheet& sheet, const LoadedArt& loaded) {
    const QImage& picture = loaded.art.source;
    ArtOffer offer;
    if (hasOwnFrames(sheet, loaded.content)) {
        offer = offerOwnFrames(loaded.content);
    } else {
        const std::vector<QRect> rects = sliceFrames(loaded.art.image, sheet.slicing);
        const bool isGrid = sheet.slicing.mode == Slicing::Mode::Grid;
        offer = offerSlices(isGrid ? withWipedCells(rects, sheet, picture) : rects, picture);
    }
    if (offer.frames.empty()) {
        throw Error(
            sheet.paths.value(0),
            CoreText::tr("its slicing finds no frame now, so the frames stay as they were"));
    }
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

/// Names that came from the art go with it, as when files were renumbered.
void nameFollowedFrames(Project& project, Sheet& sheet, const std::vector<Frame>& offered) {
    editSheet(project, sheet.id).frames = sheet.frames;
    ProjectNames names(project);
    for (std::size_t i = 0; i < offered.size(); ++i) {
        if (sheet.frames[i].name.isEmpty()) {
            sheet.frames[i].name =
                names.takeFrameName(offered[i].name, sheet.name, i, offered.size());
        }
    }
}

void followOffer(Project& project, Sheet& sheet, ArtOffer offer) {
    const bool manual = sheet.slicing.mode == Slicing::Mode::Manual;
    std::vector<Frame> old;
    std::vector<Frame> drawn;
    for (Frame& frame : std::exchange(sheet.frames, {})) {
        (manual && frame.source.isEmpty() ? drawn : old).push_back(std::move(frame));
    }
    FrameChanges changes;
    for (const Frame& frame : old) {
        changes.removed.insert(frame.id);
    }
    const FrameMatches matches = matchFrames(old, offer.frames);
    for (std::size_t i = 0; i < matches.size(); ++i) {
        const Frame& fresh = offer.frames[i];
        Frame& frame = sheet.frames.emplace_back(fresh);
        if (matches[i]) {
            const Frame& before = old[*matches[i]];
            frame = followedFrame(before, fresh, sheet.slicing.mode);
            changes.removed.remove(frame.id);
            if (before.name == before.source && before.source != fresh.source) {
                frame.name.clear();
            }
        } else {
            frame.id = project.takeId();
            frame.name.clear();
            // Once frames were deleted by hand, this may be one of those.
            if (!manual) {
                changes.added.insert(frame.id);
            }
        }
    }
    sheet.frames.insert(sheet.frames.end(), drawn.begin(), drawn.end());
    nameFollowedFrames(project, sheet, offer.frames);
    for (Clip& clip : offer.clips) {
        clip = linkedClip(std::move(clip), sheet.id, sheet.frames);
    }
    ProjectNames names(project);
    followClips(project, sheet, offer.clips, changes, names);
}

bool liesOutside(const Frame& frame, const QImage& picture) {
    return !picture.rect().contains(frame.rect);
}

bool needsFollowing(const Sheet& sheet, const LoadedArt& loaded) {
    if (sheet.artDigest != 0) {
        return sheet.artDigest != loaded.digest;
    }
    // A sheet that was written by hand is taken at its word where it can be.
    return (hasOwnFrames(sheet, loaded.content) && loaded.content.frames.size() > 1) ||
           std::ranges::any_of(sheet.frames, [&](const Frame& frame) {
               return liesOutside(frame, loaded.art.image);
           });
}

QStringList reconcileOrThrow(Project& project, Sheet sheet, const LoadedArt& loaded) {
    const QImage& picture = loaded.art.source;
    QStringList warnings;
    if (needsFollowing(sheet, loaded)) {
        warnings = loaded.content.warnings;
        if (sheet.slicing.mode == Slicing::Mode::Manual && !hasOwnFrames(sheet, loaded.content)) {
            followDrawnFrames(sheet, loaded.art);
        } else {
            followOffer(project, sheet, currentOffer(sheet, loaded));
        }
    }
    sheet.artDigest = loaded.digest;
    if (sheet.wholeSequence && !loaded.paths.isEmpty()) {
        sheet.paths = loaded.paths;
    }
    for (Frame& frame : sheet.frames) {
        // A frame that lies outside keeps its fingerprint for when the picture grows again.
        if (!liesOutside(frame, picture)) {
            frame.fingerprint = fingerprintOf(picture, frame.rect);
        } else if (warnings.size() <= loaded.content.warnings.size()) {
            warnings.append(sheet.paths.value(0) + ": " +
                            CoreText::tr("frame \"%1\" lies outside the picture").arg(frame.name));
        }
    }
    if (sheet != *findSheet(project, sheet.id)) {
        editSheet(project, sheet.id) = sheet;
    }
    return warnings;
}

} // namespace
} // namespace ks::art

namespace ks {

QStringList reconcileArt(Project& project, Id sheet, const LoadedArt& loaded) {
    const Sheet* found = findSheet(project, sheet);
    if (found == nullptr || !loaded.art.error.isEmpty()) {
        return {};
    }
    try {
        Project changed = project;
        const QStringList warnings = art::reconcileOrThrow(changed, *found, loaded);
        if (changed != project) {
            art::requireRoomFor(found->paths.value(0), changed, project);
        }
        project = std::move(changed);
        return warnings;
    } catch (const Error& error) {
        return {error.message()};
    }
}

void refreshFingerprints(Sheet& sheet, const SheetArt& art) {
    for (Frame& frame : sheet.frames) {
        if (frame.fingerprint == 0 && art.error.isEmpty() && !art.source.isNull()) {
            frame.fingerprint = art::fingerprintOf(art.source, frame.rect);
        }
    }
}

} // namespace ks
