#include "formats/import/atlases/atlases.h"
#include "formats/import/atlases/region_clips.h"
#include "formats/import/atlases/value.h"
#include "formats/import/reading/numbered_name.h"

#include <QXmlStreamReader>

namespace ks::art {
namespace {

Value attributesOf(const QXmlStreamReader& xml) {
    Value object{.type = Value::Type::Object};
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (!attribute.value().isEmpty()) {
            object.items.push_back({.key = attribute.name().toString(),
                                    .type = Value::Type::Scalar,
                                    .text = attribute.value().toString()});
        }
    }
    return object;
}

void readSubTexture(const Value& entry, AtlasRegion& region) {
    const bool rotated = entry.flag(u"rotated");
    const QSize stored{entry.pixels("width"), entry.pixels("height")};
    region.place({QPoint{entry.pixels("x", 0), entry.pixels("y", 0)},
                  rotated ? stored.transposed() : stored},
                 rotated ? Turn::Clockwise : Turn::None);
    region.corner = -QPoint{entry.pixels("frameX", 0), entry.pixels("frameY", 0)};
    const QSize full{entry.pixels("frameWidth", 0), entry.pixels("frameHeight", 0)};
    region.full = full.isEmpty() ? region.full + QSize(region.corner.x(), region.corner.y()) : full;
    if (entry[u"pivotX"].isPresent() || entry[u"pivotY"].isPresent()) {
        region.frame.offset = -QPoint{entry.pixels("pivotX", 0), entry.pixels("pivotY", 0)};
    }
}

/// TexturePacker's generic XML has Sparrow's outermost element, but entries of its own.
void readGenericSprite(const Value& entry, AtlasRegion& region) {
    const bool rotated = entry[u"r"].text == u"y";
    const QSize stored{entry.pixels("w"), entry.pixels("h")};
    region.place({QPoint{entry.pixels("x", 0), entry.pixels("y", 0)},
                  rotated ? stored.transposed() : stored},
                 rotated ? Turn::Clockwise : Turn::None);
    region.corner = {entry.pixels("oX", 0), entry.pixels("oY", 0)};
    region.full = {entry.pixels("oW", region.corner.x() + region.full.width()),
                   entry.pixels("oH", region.corner.y() + region.full.height())};
    region.setPivot({entry.number("pX", 0.5), entry.number("pY", 0.5)});
}

/// Adobe Animate gives a pivot only on a clip's first frame.
void carryPivotsOn(std::vector<AtlasRegion>& regions) {
    QHash<QString, std::optional<QPoint>> offsets;
    for (AtlasRegion& region : regions) {
        if (const std::optional<NumberedName> name = splitNumberedName(region.frame.name)) {
            std::optional<QPoint>& last = offsets[name->stem];
            last = region.frame.offset = region.frame.offset ? region.frame.offset : last;
        }
    }
}

} // namespace

bool isSparrowAtlas(const QByteArray& bytes) {
    return xmlRootOf(bytes) == u"TextureAtlas";
}

ArtContent readSparrowAtlas(const ArtFile& file) {
    QXmlStreamReader xml(QString::fromUtf8(decodeText(file.bytes())).trimmed());
    if (!xml.readNextStartElement() || xml.name() != u"TextureAtlas") {
        requireWellFormed(file, xml);
        file.refuse(CoreText::tr("it is not an atlas: it has no \"TextureAtlas\""));
    }
    const Value root = attributesOf(xml);
    Atlas atlas{.pages = {{.link = root[u"imagePath"].text,
                           .atlasPath = file.path(),
                           .premultiplied = root.flag(u"pma"),
                           .size = {root[u"width"].text.toInt(), root[u"height"].text.toInt()}}}};
    std::vector<StepEntry> entries;
    for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
        const Value entry = attributesOf(xml);
        const QString place = CoreText::tr("line %1").arg(xml.lineNumber());
        if (xml.name() == u"SubTexture") {
            entries.emplace_back();
            addRegion(file, atlas, entry[u"name"].text, place, [&](AtlasRegion& region) {
                readSubTexture(entry, region);
                entries.back() = readStepEntry([&](const QString& key) { return entry[key].text; });
            });
        } else if (xml.name() == u"sprite") {
            entries.emplace_back();
            addRegion(file, atlas, entry[u"n"].text, place,
                      [&](AtlasRegion& region) { readGenericSprite(entry, region); });
        }
    }
    requireWellFormed(file, xml);
    carryPivotsOn(atlas.regions);
    addClipsOfEntries(atlas, entries);
    return assembleAtlas(file, std::move(atlas));
}

} // namespace ks::art
