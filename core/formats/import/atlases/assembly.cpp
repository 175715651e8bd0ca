#include "formats/import/art_formats.h"
#include "formats/import/atlases/atlas.h"
#include "formats/import/linking/art_offer.h"
#include "formats/import/reading/composition.h"
#include "formats/import/reading/frame_store.h"
#include "formats/import/reading/pixels.h"
#include "project/support/error.h"

#include <QFileInfo>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace ks::art {
namespace {

/// Atlases are often renamed together with their picture, or do not name it at all.
QString pictureNamedLike(const ArtFile& file, const QString& atlasPath) {
    const QFileInfo atlas(atlasPath);
    for (const QString& name : {atlas.completeBaseName(), atlas.baseName()}) {
        for (const char* suffix : {".png", ".webp", ".jpg", ".jpeg", ".tga", ".bmp", ".gif"}) {
            QString path = file.reading().resolve(name + suffix, atlas.path());
            if (QFileInfo(path).isFile()) {
                return path;
            }
        }
    }
    return {};
}

/// Empty, after a warning, if the picture is nowhere to be found.
QString findPage(const ArtFile& file, const AtlasPage& page, bool isOnlyPage) {
    QString linked = file.reading().resolve(page.link, QFileInfo(page.atlasPath).path());
    if (QFileInfo(linked).isFile()) {
        return linked;
    }
    QString alike =
        isOnlyPage || page.link.isEmpty() ? pictureNamedLike(file, page.atlasPath) : QString();
    if (page.link.isEmpty()) {
        if (alike.isEmpty()) {
            file.warnOfShortfall(CoreText::tr("it names no picture, and none has its name"));
        }
    } else if (alike.isEmpty()) {
        file.reading().files.append(linked);
        file.warnOfShortfall(CoreText::tr("its picture \"%1\" is missing").arg(page.link));
    } else {
        file.warn(CoreText::tr("its picture \"%1\" is missing, so \"%2\" is used")
                      .arg(page.link, QFileInfo(alike).fileName()));
    }
    return alike;
}

void redirectAliases(Atlas& atlas) {
    QHash<QString, Id> numbers;
    for (Id i = 0; i < atlas.regions.size(); ++i) {
        if (!atlas.regions[i].aliasOf) {
            numbers.insert(atlas.regions[i].frame.source, i);
        }
    }
    for (Clip& clip : atlas.clips) {
        for (Step& step : clip.steps) {
            if (const std::optional<QString>& original = atlas.regions[step.frame].aliasOf) {
                step.frame = numbers.value(*original, step.frame);
            }
        }
    }
}

void dropLeftOutRegions(Atlas& atlas) {
    std::vector<Id> numbers;
    Id kept = 0;
    for (const AtlasRegion& region : atlas.regions) {
        numbers.push_back(region.leftOut ? kept : kept++);
    }
    for (Clip& clip : atlas.clips) {
        std::erase_if(clip.steps,
                      [&](const Step& step) { return atlas.regions[step.frame].leftOut; });
        for (Step& step : clip.steps) {
            step.frame = numbers[step.frame];
        }
    }
    std::erase_if(atlas.regions, [](const AtlasRegion& region) { return region.leftOut; });
}

/// The engines draw art that lies past its untrimmed frame, so the frame grows to hold it.
void growToHoldArt(AtlasRegion& region) {
    const QRect declared({}, region.full);
    const QRect grown = declared | QRect(region.corner, region.uprightSize());
    if (region.stored.isEmpty() || grown == declared ||
        std::max(grown.width(), grown.height()) > limits::kPictureSide) {
        return;
    }
    const QSize overhang = grown.size() - region.full;
    const QPoint shift(region.flipX ? overhang.width() + grown.x() : -grown.x(),
                       region.flipY ? overhang.height() + grown.y() : -grown.y());
    ArtFrame& frame = region.frame;
    frame.declared = declared.translated(shift);
    frame.offset = frame.offset.value_or(centredOffset(region.full)) - shift;
    for (Socket& socket : frame.sockets) {
        socket.point += shift;
    }
    for (Hitbox& hitbox : frame.hitboxes) {
        hitbox.rect.translate(shift);
    }
    region.corner -= grown.topLeft();
    region.full = grown.size();
}

/// Held poses repeat a region many times. Where space is short they share one place.
std::vector<QRect> layOutRegions(const ArtFile& file, const std::vector<AtlasRegion>& regions) {
    constexpr double kPlentyOfPixels = 8192.0 * 8192;
    file.checkFrameCount(std::ssize(regions));
    double pixels = 0;
    for (const AtlasRegion& region : regions) {
        pixels += static_cast<double>(region.full.width()) * region.full.height();
    }
    std::map<std::array<int, 12>, std::size_t> placeOfLook;
    std::vector<QSize> sizes;
    std::vector<std::size_t> placeNumbers;
    for (const AtlasRegion& r : regions) {
        const std::array look{
            static_cast<int>(r.page), static_cast<int>(r.turn), r.stored.x(), r.stored.y(),
            r.stored.width(),         r.stored.height(),        r.corner.x(), r.corner.y(),
            r.full.width(),           r.full.height(),          int{r.flipX}, int{r.flipY}};
        placeNumbers.push_back(pixels > kPlentyOfPixels
                                   ? placeOfLook.try_emplace(look, sizes.size()).first->second
                                   : sizes.size());
        if (placeNumbers.back() == sizes.size()) {
            sizes.push_back(r.full);
        }
    }
    const std::vector<QRect> distinct = layOutFrames(file, sizes);
    std::vector<QRect> places;
    places.reserve(regions.size());
    for (const std::size_t number : placeNumbers) {
        places.push_back(distinct[number]);
    }
    return places;
}

QImage readPage(const ArtFile& file, const AtlasPage& page, const QString& path) {
    QImage picture = readPicture(ArtFile(path, file.reading()));
    file.addWork(picture.size());
    if (!page.size.isEmpty() && page.size != picture.size()) {
        file.warn(CoreText::tr("it describes a picture of %1x%2, but \"%5\" is %3x%4")
                      .arg(page.size.width())
                      .arg(page.size.height())
                      .arg(picture.width())
                      .arg(picture.height())
                      .arg(QFileInfo(path).fileName()));
    }
    if (page.premultiplied) {
        unpremultiply(picture);
    }
    return picture;
}

/// Where a pixel of the upright region lies in the stored one.
QPoint storedPointOf(QPoint point, QSize upright, Turn turn) {
    const QPoint opposite = QPoint(upright.width() - 1, upright.height() - 1) - point;
    switch (turn) {
    case Turn::Clockwise:
        return {opposite.y(), point.x()};
    case Turn::Anticlockwise:
        return {point.y(), opposite.x()};
    case Turn::Half:
        return opposite;
    default:
        return point;
    }
}

void cutRegion(const AtlasRegion& region, const QImage& page, QImage& picture) {
    const QSize upright = region.uprightSize();
    const QRect pageRect = page.rect();
    const QRect area = QRect(region.corner, upright) & QRect({}, region.full);
    for (int y = area.top(); y <= area.bottom(); ++y) {
        Pixel* out = pixelRow(picture, region.flipY ? region.full.height() - 1 - y : y);
        for (int x = area.left(); x <= area.right(); ++x) {
            const QPoint from = region.stored.topLeft() +
                                storedPointOf(QPoint(x, y) - region.corner, upright, region.turn);
            if (from.x() >= 0 && from.y() >= 0 && from.x() < pageRect.width() &&
                from.y() < pageRect.height()) {
                out[region.flipX ? region.full.width() - 1 - x : x] =
                    pixelRow(page, from.y())[from.x()];
            }
        }
    }
}

/// Returns whether any of the region lies on the page.
bool checkRegion(const ArtFile& file, const AtlasRegion& region, const QImage& page) {
    if (!page.rect().contains(region.stored)) {
        file.warn(CoreText::tr("frame \"%3\" reaches outside its %1x%2 picture; that part is blank")
                      .arg(page.width())
                      .arg(page.height())
                      .arg(region.frame.name));
    }
    if (!QRect({}, region.full).contains(QRect(region.corner, region.uprightSize()))) {
        file.warn(
            CoreText::tr("frame \"%1\" was cut to its untrimmed size").arg(region.frame.name));
    }
    return page.rect().intersects(region.stored);
}

LeanPicture cutAllRegions(const ArtFile& file, const Atlas& atlas, const QStringList& pagePaths,
                          const std::vector<QRect>& places) {
    FrameStore store(file);
    std::map<std::size_t, std::vector<std::size_t>> regionsOfPage;
    for (std::size_t i = 0; i < atlas.regions.size(); ++i) {
        if (!atlas.regions[i].stored.isEmpty()) {
            regionsOfPage[atlas.regions[i].page].push_back(i);
        }
    }
    bool anyOnPage = regionsOfPage.empty();
    QSet<std::pair<int, int>> filled;
    for (const auto& [number, regions] : regionsOfPage) {
        const QImage page = readPage(file, atlas.pages[number], pagePaths[number]);
        for (const std::size_t i : regions) {
            file.throwIfCancelled();
            anyOnPage |= checkRegion(file, atlas.regions[i], page);
            const QPoint at = places[i].topLeft();
            if (!filled.contains({at.x(), at.y()})) {
                filled.insert({at.x(), at.y()});
                QImage frame = file.newPicture(places[i].size());
                cutRegion(atlas.regions[i], page, frame);
                store.add(i, frame);
            }
        }
    }
    if (!anyOnPage) {
        file.refuse(CoreText::tr("every frame lies outside its picture \"%1\"")
                        .arg(pagePaths[regionsOfPage.begin()->first]));
    }
    return store.finish(places);
}

} // namespace

void checkPageCount(const ArtFile& file, std::size_t count) {
    if (count > limits::kPages) {
        file.refuse(CoreText::tr("its pages are past the limit of %1").arg(limits::kPages));
    }
}

ArtContent assembleAtlas(const ArtFile& file, Atlas atlas) {
    checkPageCount(file, atlas.pages.size());
    QStringList pagePaths;
    for (const AtlasPage& page : atlas.pages) {
        pagePaths.append(findPage(file, page, atlas.pages.size() == 1));
    }
    for (AtlasRegion& region : atlas.regions) {
        region.leftOut = region.leftOut || pagePaths[region.page].isEmpty();
    }
    redirectAliases(atlas);
    dropLeftOutRegions(atlas);
    if (atlas.regions.empty() && !file.reading().shortfall.isEmpty()) {
        throw Error(file.reading().shortfall);
    }
    std::ranges::for_each(atlas.regions, growToHoldArt);
    const std::vector<QRect> places = layOutRegions(file, atlas.regions);

    ArtContent content{.kind = ArtKind::Atlas,
                       .picture = cutAllRegions(file, atlas, pagePaths, places),
                       .clips = std::move(atlas.clips)};
    FittedNames sources;
    for (std::size_t i = 0; i < atlas.regions.size(); ++i) {
        ArtFrame& frame = content.frames.emplace_back(std::move(atlas.regions[i].frame));
        frame.source =
            frame.source.isEmpty() ? sources.takeNumbered({}, i) : sources.take(frame.source);
        frame.rect = places[i];
    }
    return content;
}

} // namespace ks::art
