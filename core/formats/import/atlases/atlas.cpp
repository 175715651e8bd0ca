#include "formats/import/atlases/atlas.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ks::art {
namespace {

QSize sizeOnceTurned(QSize size, Turn turn) {
    return turn == Turn::Clockwise || turn == Turn::Anticlockwise ? size.transposed() : size;
}

} // namespace

void AtlasRegion::place(QRect rect, Turn how) {
    if (rect.width() < 0 || rect.height() < 0) {
        throw BadEntry(CoreText::tr("its size is negative"));
    }
    stored = {rect.topLeft(), sizeOnceTurned(rect.size(), how)};
    turn = how;
    full = rect.size();
}

QSize AtlasRegion::uprightSize() const {
    return sizeOnceTurned(stored.size(), turn);
}

void AtlasRegion::setPivot(QPointF share) {
    frame.offset =
        -QPoint(wholePixels(share.x() * full.width()), wholePixels(share.y() * full.height()));
}

bool readEntry(const ArtFile& file, const QString& place, const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const BadEntry& bad) {
        file.warn(CoreText::tr("%1 was left out: %2").arg(place, QString::fromUtf8(bad.what())));
        return false;
    }
}

void addRegion(const ArtFile& file, Atlas& atlas, const QString& name, const QString& place,
               const std::function<void(AtlasRegion&)>& read) {
    // An atlas may have an entry for each step as well as for each frame.
    if (atlas.regions.size() >= limits::kFrames + limits::kSteps) {
        file.checkFrameCount(std::ssize(atlas.regions));
    }
    AtlasRegion region{.frame = {.source = name, .name = name}, .page = atlas.pages.size() - 1};
    try {
        read(region);
        // Packers write a blank pose so, and the engines keep it in its clip.
        if (region.stored.isEmpty() && region.full.isEmpty()) {
            region.full = {1, 1};
        } else if (region.full.isEmpty()) {
            throw BadEntry(CoreText::tr("it has no size"));
        }
    } catch (const BadEntry& bad) {
        file.warnOfShortfall(CoreText::tr("%1: frame \"%2\" was left out: %3")
                                 .arg(place, name, QString::fromUtf8(bad.what())));
        region.leftOut = true;
    }
    atlas.regions.push_back(std::move(region));
}

void forEachPageFile(const ArtFile& file, const std::function<void(const ArtFile&)>& add) {
    checkPageCount(file, file.reading().morePages.size());
    add(file);
    for (const QString& path : std::as_const(file.reading().morePages)) {
        add(ArtFile(path, file.reading()));
    }
}

void warnOfPolygons(const ArtFile& file) {
    file.warn(CoreText::tr("it is packed as polygons, so a frame may show bits of its neighbours; "
                           "pack it as rectangles"));
}

double numberIn(const QString& text, const QString& field) {
    bool valid = false;
    const double value = text.trimmed().toDouble(&valid);
    if (!valid) {
        throw BadEntry(text.isEmpty() ? CoreText::tr("\"%1\" is missing").arg(field)
                                      : CoreText::tr("\"%1\" is \"%2\", which is not a number")
                                            .arg(field, text.left(40)));
    }
    // Leaves room to add a few of them up.
    if (!(std::abs(value) <= limits::kMagnitude / 4)) {
        throw BadEntry(CoreText::tr("\"%1\" is too large").arg(field));
    }
    return value;
}

int wholePixels(double value) {
    return static_cast<int>(
        std::ceil(std::clamp(value, -limits::kMagnitude, limits::kMagnitude) - 0.5));
}

Ticks durationOfTicks(double ticks) {
    return std::min(roundTicks(ticks), limits::kDuration);
}

} // namespace ks::art
