#include "compile/atlas/atlas.h"

#include "compile/atlas/page_layout.h"
#include "project/error.h"
#include "project/text.h"
#include "runtime/limits.h"
#include "runtime/pixels/page_format.h"

#include <QSet>

#include <cstring>
#include <unordered_set>

namespace ks {
namespace {

/// A frame's pixels after trimming.
struct Cutout {
    const Frame* frame = nullptr;
    QImage pixels;
    QPoint trim;
    std::size_t hash = 0;
};

void checkAtlasSettings(const AtlasSettings& settings) {
    const auto within = [](int value, int least, int most, const QString& what) {
        if (value < least || value > most) {
            throw Error(CoreText::tr("The atlas's %1 is %2, but must be from %3 to %4.")
                            .arg(what)
                            .arg(value)
                            .arg(least)
                            .arg(most));
        }
    };
    within(settings.maxPageSize, 1, limits::kPictureSide, CoreText::tr("largest page size"));
    within(settings.padding, 0, limits::kPictureSide, CoreText::tr("padding"));
    within(settings.border, 0, limits::kPictureSide, CoreText::tr("border"));
    within(settings.extrude, 0, runtime::kMaxExtrusion, CoreText::tr("extrusion"));
}

/// Clears the colour of transparent pixels, and returns the bounds of the others.
QRect clearHiddenColour(QImage& picture) {
    int left = picture.width();
    int right = -1;
    int top = picture.height();
    int bottom = -1;
    for (int y = 0, width = picture.width(); y < picture.height(); ++y) {
        uchar* row = picture.scanLine(y);
        for (int x = 0; x < width; ++x) {
            if (row[x * 4 + 3] == 0) {
                std::memset(row + x * 4, 0, 4);
            } else {
                left = std::min(left, x);
                right = std::max(right, x);
                top = std::min(top, y);
                bottom = y;
            }
        }
    }
    return bottom < 0 ? QRect() : QRect(QPoint(left, top), QPoint(right, bottom));
}

void cutOut(Cutout& cutout, bool trim, EmptyFrames emptyFrames) {
    QImage picture = cutFrame(cutout.pixels, *cutout.frame);
    QRect kept = clearHiddenColour(picture);
    if (!trim) {
        kept = picture.rect();
    } else if (kept.isEmpty() && emptyFrames == EmptyFrames::TakeOnePixel) {
        kept = QRect(0, 0, 1, 1);
    }
    cutout.trim = kept.topLeft();
    cutout.pixels = kept.isEmpty() ? QImage() : picture.copy(kept);
    cutout.hash = qHashBits(cutout.pixels.constBits(), std::size_t(cutout.pixels.sizeInBytes()));
}

std::vector<Cutout> cutOutFrames(const Project& project, const ArtLibrary& art,
                                 EmptyFrames emptyFrames, ProgressShare progress) {
    std::vector<Cutout> cutouts;
    for (const auto& sheet : project.sheets) {
        const QImage picture = sheet->frames.empty() ? QImage() : exportedArt(*sheet, art);
        for (const Frame& frame : sheet->frames) {
            cutouts.push_back({.frame = &frame, .pixels = picture});
        }
    }
    const int room = largestPictureOnPage(project.atlas);
    forEachInParallel(cutouts.size(), progress, [&](std::size_t index) {
        cutOut(cutouts[index], project.atlas.trim, emptyFrames);
    });
    for (const Cutout& cutout : cutouts) {
        const QSize size = cutout.pixels.size();
        if (!size.isEmpty() && std::max(size.width(), size.height()) > room) {
            throw Error(CoreText::tr("The frame \"%1\" is %2 x %3 pixels, but a page has room for "
                                     "%4 x %4 inside its border and extrusion. Raise the largest "
                                     "page size.")
                            .arg(cutout.frame->name, QString::number(size.width()),
                                 QString::number(size.height()),
                                 QString::number(std::max(0, room))));
        }
    }
    return cutouts;
}

/// For each cutout, the index of the first that has the same pixels.
std::vector<std::size_t> firstEquals(const std::vector<Cutout>& cutouts) {
    const auto hash = [&](std::size_t index) { return cutouts[index].hash; };
    const auto equal = [&](std::size_t a, std::size_t b) {
        return cutouts[a].pixels == cutouts[b].pixels;
    };
    std::unordered_set<std::size_t, decltype(hash), decltype(equal)> seen(cutouts.size(), hash,
                                                                          equal);
    std::vector<std::size_t> firsts;
    firsts.reserve(cutouts.size());
    for (std::size_t index = 0; index < cutouts.size(); ++index) {
        firsts.push_back(*seen.insert(index).first);
    }
    return firsts;
}

void paintOnPage(QImage& page, const QImage& picture, QPoint at, int extrusion) {
    for (int y = 0; y < picture.height(); ++y) {
        std::memcpy(page.scanLine(at.y() + y) + at.x() * 4, picture.constScanLine(y),
                    std::size_t(picture.width()) * 4);
    }
    runtime::extrudePlace({at.x(), at.y(), picture.width(), picture.height()}, extrusion,
                          page.width(), page.height(), page.bits());
}

QImage blankPage(QSize size) {
    QImage page(size, QImage::Format_RGBA8888);
    if (page.isNull()) {
        throw Error(CoreText::tr("There is not enough memory for the atlas."));
    }
    page.fill(0U);
    return page;
}

} // namespace

Atlas buildAtlas(const Project& project, const ArtLibrary& art, ProgressShare progress,
                 EmptyFrames emptyFrames) {
    checkAtlasSettings(project.atlas);
    const std::vector<Cutout> cutouts =
        cutOutFrames(project, art, emptyFrames, progress.part(0, 0.3));
    const std::vector<std::size_t> firsts = firstEquals(cutouts);
    const auto takesRoom = [&](std::size_t index) {
        return firsts[index] == index && !cutouts[index].pixels.isNull();
    };
    std::vector<QSize> sizes;
    for (std::size_t index = 0; index < cutouts.size(); ++index) {
        if (takesRoom(index)) {
            sizes.push_back(cutouts[index].pixels.size());
        }
    }
    const PageLayout layout = layOutPages(sizes, project.atlas, progress.part(0.3, 1));
    Atlas atlas{.pictures = int(sizes.size()), .occupancy = occupancy(sizes, layout)};
    std::ranges::transform(layout.pages, std::back_inserter(atlas.pages), blankPage);
    auto spot = layout.spots.begin();
    for (std::size_t index = 0; index < cutouts.size(); ++index) {
        const Cutout& cutout = cutouts[index];
        runtime::Region region;
        if (takesRoom(index)) {
            paintOnPage(atlas.pages[spot->page], cutout.pixels, spot->at, project.atlas.extrude);
            region = {spot->page, spot->at.x(), spot->at.y(), cutout.pixels.width(),
                      cutout.pixels.height()};
            ++spot;
        } else if (firsts[index] != index) {
            region = atlas.regions[firsts[index]];
        }
        region.trimX = cutout.trim.x();
        region.trimY = cutout.trim.y();
        atlas.regions.push_back(region);
    }
    return atlas;
}

Project withExportedFrames(Project project) {
    if (!project.atlas.dropUnused) {
        return project;
    }
    QSet<Id> shown;
    for (const auto& clip : project.clips) {
        for (const Step& step : clip->steps) {
            shown.insert(step.frame);
        }
    }
    for (auto& sheet : project.sheets) {
        std::erase_if(sheet.edit().frames,
                      [&](const Frame& frame) { return !shown.contains(frame.id); });
    }
    return project;
}

QImage exportedArt(const Sheet& sheet, const ArtLibrary& art) {
    const SheetArt found = art.value(sheet.id);
    if (!found.error.isEmpty()) {
        throw Error(found.error);
    }
    if (found.image.isNull()) {
        throw Error(CoreText::tr("The art of the sheet \"%1\" is not loaded.").arg(sheet.name));
    }
    return found.image.convertToFormat(QImage::Format_RGBA8888);
}

} // namespace ks
