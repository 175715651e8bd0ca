#include "formats/import/atlases/atlases.h"
#include "formats/import/atlases/region_clips.h"
#include "formats/import/atlases/xml_file.h"

namespace ks::art {
namespace {

/// `stored` is its size as it lies on the page.
void placeXmlEntry(const Value& entry, QSize stored, bool rotated, AtlasRegion& region) {
    region.place({QPoint{entry.pixels("x", 0), entry.pixels("y", 0)},
                  rotated ? stored.transposed() : stored},
                 rotated ? Turn::Clockwise : Turn::None);
}

void readSubTexture(const Value& entry, AtlasRegion& region) {
    const bool rotated = entry.flag(u"rotated");
    const bool isVersion1 = !entry[u"width"].isPresent() && entry[u"w"].isPresent();
    const QSize stored{entry.pixels(isVersion1 ? "w" : "width"),
                       entry.pixels(isVersion1 ? "h" : "height")};
    placeXmlEntry(entry, stored, rotated, region);
    region.corner = -QPoint{entry.pixels("frameX", 0), entry.pixels("frameY", 0)};
    const QSize full{entry.pixels("frameWidth", 0), entry.pixels("frameHeight", 0)};
    const QSize blankBefore = QSize(region.corner.x(), region.corner.y()).expandedTo({0, 0});
    region.full = full.isEmpty() ? region.full + blankBefore : full;
    region.flipX = entry.flag(u"flipX");
    region.flipY = entry.flag(u"flipY");
    if (entry[u"pivotX"].isPresent() || entry[u"pivotY"].isPresent()) {
        region.frame.offset = -QPoint{entry.pixels("pivotX", 0), entry.pixels("pivotY", 0)};
    }
}

/// TexturePacker's generic XML has Sparrow's outermost element, but entries of its own.
void readGenericSprite(const Value& entry, AtlasRegion& region) {
    const bool rotated = entry[u"r"].text == u"y";
    const QSize stored{entry.pixels("w"), entry.pixels("h")};
    placeXmlEntry(entry, stored, rotated, region);
    region.corner = {entry.pixels("oX", 0), entry.pixels("oY", 0)};
    region.full = {entry.pixels("oW", region.corner.x() + region.full.width()),
                   entry.pixels("oH", region.corner.y() + region.full.height())};
    region.setPivot({entry.number("pX", 0.5), entry.number("pY", 0.5)});
}

/// Adobe Animate gives a pivot only on a clip's first frame.
void carryPivotsOn(std::vector<AtlasRegion>& regions) {
    QHash<QString, std::optional<QPoint>> offsets;
    const auto names = numberedNamesOf(regions);
    for (std::size_t i = 0; i < regions.size(); ++i) {
        if (names[i]) {
            std::optional<QPoint>& last = offsets[names[i]->stem];
            std::optional<QPoint>& own = regions[i].frame.offset;
            last = own = own ? own : last;
        }
    }
}

/// Without pivots the engines line up a clip's frames at their top-left corners.
void alignCorners(Atlas& atlas) {
    for (const Clip& clip : atlas.clips) {
        QSize largest(0, 0);
        for (const Step& step : clip.steps) {
            largest = largest.expandedTo(atlas.regions[step.frame].full);
        }
        for (const Step& step : clip.steps) {
            std::optional<QPoint>& offset = atlas.regions[step.frame].frame.offset;
            offset = offset.value_or(centredOffset(largest));
        }
    }
}

void addSparrowPage(const ArtFile& file, Atlas& atlas, std::vector<StepEntry>& entries) {
    const XmlFile xml(file);
    if (std::string_view(xml.root().name()) != "TextureAtlas") {
        file.refuse(CoreText::tr("it is not an atlas: it has no \"TextureAtlas\""));
    }
    const Value root = attributesOf(xml.root());
    atlas.pages.push_back({.link = root[u"imagePath"].text,
                           .atlasPath = file.path(),
                           .premultiplied = root.flag(u"pma"),
                           .size = {root[u"width"].text.toInt(), root[u"height"].text.toInt()}});
    for (const pugi::xml_node element : xml.root().children()) {
        const Value entry = attributesOf(element);
        const std::string_view kind = element.name();
        if (kind == "SubTexture") {
            entries.emplace_back();
            addRegion(file, atlas, entry[u"name"].text, xml.placeOf(element),
                      [&](AtlasRegion& region) {
                          readSubTexture(entry, region);
                          entries.back() =
                              readStepEntry([&](const QString& key) { return entry[key].text; });
                      });
        } else if (kind == "sprite") {
            entries.emplace_back();
            addRegion(file, atlas, entry[u"n"].text, xml.placeOf(element),
                      [&](AtlasRegion& region) { readGenericSprite(entry, region); });
        }
    }
}

} // namespace

bool isSparrowAtlas(const QByteArray& bytes) {
    return xmlRootOf(bytes) == "TextureAtlas";
}

ArtContent readSparrowAtlas(const ArtFile& file) {
    Atlas atlas;
    std::vector<StepEntry> entries;
    forEachPageFile(file, [&](const ArtFile& page) { addSparrowPage(page, atlas, entries); });
    addClipsOfEntries(atlas, entries);
    carryPivotsOn(atlas.regions);
    alignCorners(atlas);
    return assembleAtlas(file, std::move(atlas));
}

} // namespace ks::art
