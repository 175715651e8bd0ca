#include "formats/import/atlases/atlases.h"
#include "formats/import/atlases/region_clips.h"
#include "formats/import/atlases/xml_file.h"

#include <cmath>

namespace ks::art {
namespace {

/// The numbers of text such as "{{1,2},{3,4}}".
std::vector<double> plistNumbers(const Value& value, const QString& field, qsizetype count) {
    const QStringList parts = QString(value.text).remove('{').remove('}').split(',');
    if (value.isPresent() && parts.size() != count) {
        throw BadEntry(
            CoreText::tr("\"%1\" needs %n numbers", nullptr, static_cast<int>(count)).arg(field));
    }
    std::vector<double> numbers;
    for (const QString& part : parts) {
        numbers.push_back(numberIn(part, field));
    }
    return numbers;
}

QRect plistRect(const Value& entry, const QString& field) {
    const std::vector<double> n = plistNumbers(entry[field], field, 4);
    return {wholePixels(n[0]), wholePixels(n[1]), wholePixels(n[2]), wholePixels(n[3])};
}

QPointF plistPoint(const Value& entry, const QString& field, QPointF fallback) {
    if (!entry[field].isPresent()) {
        return fallback;
    }
    const std::vector<double> n = plistNumbers(entry[field], field, 2);
    return {n[0], n[1]};
}

QSize plistSize(const Value& entry, const QString& field, QSize fallback) {
    const QPointF size = plistPoint(entry, field, QPoint(fallback.width(), fallback.height()));
    return {wholePixels(size.x()), wholePixels(size.y())};
}

/// Returns how far the trimmed art's centre is from the frame's, with y up. The keys tell the
/// formats apart better than "format" does, which may be missing.
QPointF readPlistPlacement(const Value& entry, AtlasRegion& region) {
    const auto turn = [&](QStringView key) {
        return entry.flag(key) ? Turn::Clockwise : Turn::None;
    };
    if (entry[u"textureRect"].isPresent()) {
        const QRect rect = plistRect(entry, "textureRect");
        region.place({rect.topLeft(), plistSize(entry, "spriteSize", rect.size())},
                     turn(u"textureRotated"));
        region.full = plistSize(entry, "spriteSourceSize", region.full);
        return plistPoint(entry, "spriteOffset", {});
    }
    if (entry[u"width"].isPresent()) {
        region.place(QRect{entry.pixels("x", 0), entry.pixels("y", 0), entry.pixels("width"),
                           entry.pixels("height")},
                     Turn::None);
        const QSize full{std::abs(entry.pixels("originalWidth", 0)),
                         std::abs(entry.pixels("originalHeight", 0))};
        region.full = full.isEmpty() ? region.full : full;
        return {entry.number("offsetX", 0), entry.number("offsetY", 0)};
    }
    region.place(plistRect(entry, "frame"), turn(u"rotated"));
    region.full = plistSize(entry, "sourceSize", region.full);
    return plistPoint(entry, "offset", {});
}

void readPlistFrame(const Value& entry, AtlasRegion& region) {
    const QPointF shift = readPlistPlacement(entry, region);
    const QSize slack = region.full - region.uprightSize();
    const QPointF corner(slack.width() / 2.0 + shift.x(), slack.height() / 2.0 - shift.y());
    region.corner = {wholePixels(corner.x()), wholePixels(corner.y())};
    // Engines go by the offset, so the rectangle only settles what rounding left open.
    for (const QString& field :
         {QStringLiteral("sourceColorRect"), QStringLiteral("spriteColorRect")}) {
        if (entry[field].isPresent()) {
            const QPoint exact = plistRect(entry, field).topLeft();
            const bool hasOffset =
                entry[u"offset"].isPresent() || entry[u"spriteOffset"].isPresent();
            if (!hasOffset ||
                (std::abs(exact.x() - corner.x()) <= 1 && std::abs(exact.y() - corner.y()) <= 1)) {
                region.corner = exact;
            }
        }
    }
    if (entry[u"anchor"].isPresent()) {
        const QPointF anchor = plistPoint(entry, "anchor", {});
        region.setPivot({anchor.x(), 1 - anchor.y()});
    }
}

QString plistPictureLink(const Value& metadata) {
    for (const QStringView key : {u"realTextureFileName", u"textureFileName"}) {
        if (!metadata[key].text.isEmpty()) {
            return metadata[key].text;
        }
    }
    const Value& target = metadata[u"target"];
    return target[u"textureFileName"].text + target[u"textureFileExtension"].text;
}

bool isBinaryPlist(const QByteArray& bytes) {
    return bytes.startsWith("bplist0");
}

void addPlistPage(const ArtFile& file, Atlas& atlas) {
    const Value root = isBinaryPlist(file.bytes()) ? parseBinaryPlist(file) : parsePlist(file);
    if (!root[u"frames"].isPresent()) {
        file.refuse(CoreText::tr("it is not an atlas: it has no \"frames\""));
    }
    const Value& metadata = root[u"metadata"];
    atlas.pages.push_back({.link = plistPictureLink(metadata),
                           .atlasPath = file.path(),
                           .premultiplied = metadata.flag(u"premultiplyAlpha") ||
                                            metadata.flag(u"premultipliedAlpha") ||
                                            metadata[u"target"].flag(u"premultipliedAlpha")});
    int number = 0;
    for (const Value& entry : root[u"frames"].items) {
        const QString place = CoreText::tr("entry %1").arg(++number);
        addRegion(file, atlas, entry.key, place,
                  [&](AtlasRegion& region) { readPlistFrame(entry, region); });
        if (entry[u"triangles"].isPresent()) {
            warnOfPolygons(file);
        }
        for (const Value& alias : entry[u"aliases"].items) {
            atlas.regions.push_back(
                {.frame = {.name = alias.text}, .leftOut = true, .aliasOf = entry.key});
        }
    }
}

} // namespace

bool isPlistAtlas(const QByteArray& bytes) {
    return isBinaryPlist(bytes)
               ? bytes.contains("frames")
               : xmlRootOf(bytes) == "plist" && peekAtText(bytes).contains(">frames<");
}

ArtContent readPlistAtlas(const ArtFile& file) {
    Atlas atlas;
    forEachPageFile(file, [&](const ArtFile& page) { addPlistPage(page, atlas); });
    addClipsOfNames(atlas);
    return assembleAtlas(file, std::move(atlas));
}

} // namespace ks::art
