#include "compile/atlas/atlas.h"

#include "compile/atlas/page_layout.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "runtime/limits.h"
#include "runtime/pixels/page_format.h"

#include <QSet>

#include <cstring>
#include <unordered_set>

namespace ks {
namespace {

/// What is left of a frame after trimming.
struct Cutout {
    /// Null for a frame that is missing.
    LeanPicture sheet;
    /// On the sheet.
    QRect kept;
    QPoint trim;
    std::size_t hash = 0;

    /// Transparent pixels have no colour.
    QImage pixels() const {
        QImage picture = sheet.copy(kept);
        uchar* bytes = picture.bits();
        for (qsizetype at = 0, size = picture.sizeInBytes(); at < size; at += 4) {
            if (bytes[at + 3] == 0) {
                std::memset(bytes + at, 0, 4);
            }
        }
        return picture;
    }
};

void checkAtlasSettings(const AtlasSettings& settings) {
    const auto within = [](int value, int least, int most, const QString& message) {
        if (value < least || value > most) {
            throw Error(message.arg(value).arg(least).arg(most));
        }
    };
    within(settings.maxPageSize, 1, limits::kPictureSide,
           CoreText::tr("The atlas's largest page size is %1, but must be from %2 to %3."));
    within(settings.padding, 0, limits::kPictureSide,
           CoreText::tr("The atlas's padding is %1, but must be from %2 to %3."));
    within(settings.border, 0, limits::kPictureSide,
           CoreText::tr("The atlas's border is %1, but must be from %2 to %3."));
    within(settings.extrude, 0, runtime::kMaxExtrusion,
           CoreText::tr("The atlas's extrusion is %1, but must be from %2 to %3."));
}

void cutOut(Cutout& cutout, const Frame& frame, bool trim, EmptyFrames emptyFrames) {
    // A picture that is drawn on demand is drawn once for both the bounds and the hash.
    const LeanPicture pixels(cutout.sheet.size(), cutout.sheet.partsIn(frame.rect));
    QRect kept = trim ? drawnBounds(pixels, frame) : QRect({}, frame.rect.size());
    if (trim && kept.isEmpty() && emptyFrames == EmptyFrames::TakeOnePixel) {
        kept = QRect(0, 0, 1, 1);
    }
    cutout.trim = kept.topLeft();
    cutout.kept = kept.isEmpty() ? QRect() : kept.translated(frame.rect.topLeft());
    const QImage cut = Cutout{pixels, cutout.kept}.pixels();
    cutout.hash = qHashBits(cut.constBits(), std::size_t(cut.sizeInBytes()));
}

std::vector<Cutout> cutOutFrames(const Project& project, const ArtLibrary& art,
                                 EmptyFrames emptyFrames, ProgressShare progress) {
    std::vector<Cutout> cutouts;
    std::vector<const Frame*> frames;
    for (const auto& sheet : project.sheets) {
        const LeanPicture picture =
            sheet->frames.empty() ? LeanPicture() : exportedArt(*sheet, art);
        for (const Frame& frame : sheet->frames) {
            frames.push_back(&frame);
            cutouts.push_back({frame.missing ? LeanPicture() : picture});
        }
    }
    const int room = largestPictureOnPage(project.atlas);
    forEachInParallel(cutouts.size(), progress, [&](std::size_t index) {
        cutOut(cutouts[index], *frames[index], project.atlas.trim, emptyFrames);
    });
    for (std::size_t index = 0; index < cutouts.size(); ++index) {
        const QSize size = cutouts[index].kept.size();
        if (!size.isEmpty() && std::max(size.width(), size.height()) > room) {
            throw Error(CoreText::tr("The frame \"%1\" is %2 x %3 pixels, but a page has room for "
                                     "%4 x %4 inside its border and extrusion. Raise the largest "
                                     "page size.")
                            .arg(frames[index]->name, QString::number(size.width()),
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
        return cutouts[a].hash == cutouts[b].hash && cutouts[a].pixels() == cutouts[b].pixels();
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

/// Cutouts, each with its corner on the page.
using PageContent = std::vector<std::pair<Cutout, QPoint>>;

QImage paintPage(QSize size, const PageContent& content, int extrusion) {
    QImage page(size, QImage::Format_RGBA8888);
    if (page.isNull()) {
        throw Error(CoreText::tr("There is not enough memory for the atlas."));
    }
    page.fill(0U);
    for (const auto& [cutout, at] : content) {
        paintOnPage(page, cutout.pixels(), at, extrusion);
    }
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
        return firsts[index] == index && !cutouts[index].kept.isEmpty();
    };
    std::vector<QSize> sizes;
    for (std::size_t index = 0; index < cutouts.size(); ++index) {
        if (takesRoom(index)) {
            sizes.push_back(cutouts[index].kept.size());
        }
    }
    const PageLayout layout = layOutPages(sizes, project.atlas, progress.part(0.3, 1));
    Atlas atlas{.pictures = int(sizes.size()), .occupancy = occupancy(sizes, layout)};
    std::vector<PageContent> contents(layout.pages.size());
    auto spot = layout.spots.begin();
    for (std::size_t index = 0; index < cutouts.size(); ++index) {
        const Cutout& cutout = cutouts[index];
        runtime::Region region;
        if (takesRoom(index)) {
            contents[spot->page].emplace_back(cutout, spot->at);
            region = {spot->page, spot->at.x(), spot->at.y(), cutout.kept.width(),
                      cutout.kept.height()};
            ++spot;
        } else if (firsts[index] != index) {
            region = atlas.regions[firsts[index]];
        }
        region.trimX = cutout.trim.x();
        region.trimY = cutout.trim.y();
        atlas.regions.push_back(region);
    }
    for (std::size_t page = 0; page < contents.size(); ++page) {
        atlas.pages.emplace_back(
            layout.pages[page],
            [size = layout.pages[page], content = std::move(contents[page]),
             extrusion = project.atlas.extrude] { return paintPage(size, content, extrusion); });
    }
    return atlas;
}

Project withExportedFrames(Project project) {
    if (!project.atlas.dropUnused) {
        return project;
    }
    const QSet<Id> shown = framesInClips(project);
    for (auto& sheet : project.sheets) {
        std::erase_if(sheet.edit().frames,
                      [&](const Frame& frame) { return !shown.contains(frame.id); });
    }
    return project;
}

LeanPicture exportedArt(const Sheet& sheet, const ArtLibrary& art) {
    const SheetArt found = art.value(sheet.id);
    if (!found.error.isEmpty()) {
        throw Error(found.error);
    }
    if (found.image.isNull()) {
        throw Error(CoreText::tr("The art of the sheet \"%1\" is not loaded.").arg(sheet.name));
    }
    return found.image;
}

} // namespace ks
