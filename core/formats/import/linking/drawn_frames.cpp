#include "formats/import/linking/drawn_frames.h"

#include "formats/import/linking/fingerprints.h"
#include "slicing/cells.h"
#include "slicing/ink.h"

#include <algorithm>
#include <array>
#include <set>

namespace ks::art {
namespace {

using RectSet = std::set<std::array<int, 4>>;

RectSet::key_type keyOf(const QRect& rect) {
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

QHash<std::uint64_t, QList<QRect>> freePlacesByPixels(const Sheet& sheet, const SheetArt& art,
                                                      const RectSet& taken) {
    const bool wasGrid = !sheet.slicing.grid.cell.isEmpty();
    QHash<std::uint64_t, QList<QRect>> places;
    for (const QRect& place :
         sliceFrames(art.image.whole(), {wasGrid ? Slicing::Mode::Grid : Slicing::Mode::Islands,
                                         sheet.slicing.grid})) {
        if (!taken.contains(keyOf(place))) {
            places[fingerprintOf(art.source, place)].append(place);
        }
    }
    return places;
}

} // namespace

void followDrawnFrames(Sheet& sheet, const SheetArt& art) {
    std::vector<Frame*> changed;
    RectSet taken;
    for (Frame& frame : sheet.frames) {
        if (frame.fingerprint == fingerprintOf(art.source, frame.rect)) {
            frame.missing = false;
            taken.insert(keyOf(frame.rect));
        } else {
            changed.push_back(&frame);
        }
    }
    if (changed.empty()) {
        return;
    }
    auto places = freePlacesByPixels(sheet, art, taken);
    std::vector<Frame*> lost;
    for (Frame* frame : changed) {
        if (QList<QRect>& found = places[frame->fingerprint]; !found.isEmpty()) {
            frame->rect = found.takeFirst();
            frame->missing = false;
            taken.insert(keyOf(frame->rect));
        } else {
            lost.push_back(frame);
        }
    }
    // A frame that was there a moment ago has the better claim to a repainted place.
    std::ranges::stable_sort(lost, {}, &Frame::missing);
    const Ink ink(art.image.whole());
    RectSet repainted;
    for (Frame* frame : lost) {
        const QRect inside = frame->rect & QRect({}, ink.size());
        const bool wasSeen = frame->fingerprint != 0;
        frame->missing = (inside.isEmpty() && !frame->rect.isEmpty()) ||
                         (wasSeen && (inside.isEmpty() || !ink.hasArt(inside) ||
                                      taken.contains(keyOf(frame->rect)) ||
                                      (frame->missing && repainted.contains(keyOf(frame->rect)))));
        repainted.insert(keyOf(frame->rect));
    }
}

} // namespace ks::art
