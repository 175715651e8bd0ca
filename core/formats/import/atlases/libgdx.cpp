#include "formats/import/atlases/atlases.h"
#include "formats/import/atlases/region_clips.h"
#include "formats/import/atlases/value.h"

#include <QRegularExpression>
#include <QUrl>

namespace ks::art {
namespace {

/// A name and the "key: value" lines below it: a page or a region.
struct GdxBlock {
    QString name;
    int line = 0;
    bool followsBlankLine = false;
    Value fields;

    bool hasPosition() const { return fields[u"xy"].isPresent() || fields[u"bounds"].isPresent(); }
};

/// Finds a region's position, with the indentation that the file gives to fields.
QRegularExpressionMatch firstGdxPosition(const QString& text) {
    static const QRegularExpression position(R"(^([ \t]*+)(xy|bounds)[ \t]*+:[ \t]*+-?\d)",
                                             QRegularExpression::MultilineOption);
    return position.match(text);
}

/// A name may hold a colon too. Where fields are indented, the page's are the only ones that are
/// not.
bool isGdxField(const QString& line, const QString& key, bool indentsFields) {
    static const QStringList pageKeys{"size", "format", "filter", "repeat", "pma", "scale"};
    const bool isDrive = key.size() == 1 && (line.contains(":\\") || line.contains(":/"));
    return line.contains(':') && !isDrive &&
           (!indentsFields || line.front().isSpace() || pageKeys.contains(key));
}

std::vector<GdxBlock> readGdxBlocks(const QString& text) {
    const bool indentsFields = firstGdxPosition(text).capturedLength(1) > 0;
    std::vector<GdxBlock> blocks;
    bool afterBlank = true;
    int number = 0;
    for (const QString& line : text.split('\n')) {
        ++number;
        const QString key = line.section(':', 0, 0).trimmed();
        if (line.trimmed().isEmpty()) {
            afterBlank = true;
        } else if (!isGdxField(line, key, indentsFields)) {
            blocks.push_back({line.trimmed(), number, afterBlank});
            afterBlank = false;
        } else if (!blocks.empty()) {
            blocks.back().fields.items.push_back(
                {.key = key, .type = Value::Type::Scalar, .text = line.section(':', 1).trimmed()});
        }
    }
    return blocks;
}

QPoint gdxPair(const Value& fields, const QString& key, int first = 0) {
    const QStringList parts = fields[key].text.split(',');
    if (fields[key].isPresent() && parts.size() < first + 2) {
        throw BadEntry(CoreText::tr("\"%1\" needs %n numbers", nullptr, first + 2).arg(key));
    }
    return QPoint{wholePixels(numberIn(parts.value(first), key)),
                  wholePixels(numberIn(parts.value(first + 1), key))};
}

QSize gdxSize(const Value& fields, const QString& key, int first = 0) {
    const QPoint pair = gdxPair(fields, key, first);
    return {pair.x(), pair.y()};
}

Turn gdxTurn(const Value& fields) {
    const QString text = fields[u"rotate"].text.toLower();
    if (text.isEmpty() || text == u"false" || text == u"0") {
        return Turn::None;
    }
    if (text == u"true" || text == u"90") {
        return Turn::Anticlockwise;
    }
    if (text != u"180" && text != u"270") {
        throw BadEntry(CoreText::tr("it is turned by \"%1\", which is no quarter turn").arg(text));
    }
    return text == u"180" ? Turn::Half : Turn::Clockwise;
}

void readGdxRegion(const Value& fields, AtlasRegion& region) {
    const auto has = [&](QStringView key) { return fields[key].isPresent(); };
    const QRect rect =
        has(u"bounds")
            ? QRect{gdxPair(fields, "bounds"), gdxSize(fields, "bounds", 2)}
            : QRect{has(u"xy") ? gdxPair(fields, "xy") : QPoint(), gdxSize(fields, "size")};
    region.place(rect, gdxTurn(fields));
    // From the bottom-left corner.
    QPoint trim = has(u"offset") ? gdxPair(fields, "offset") : QPoint();
    QSize full = has(u"orig") ? gdxSize(fields, "orig") : QSize(0, 0);
    if (has(u"offsets")) {
        trim = gdxPair(fields, "offsets");
        full = gdxSize(fields, "offsets", 2);
    }
    region.full = full.isNull() ? rect.size() + QSize(trim.x(), trim.y()) : full;
    region.corner = {trim.x(), region.full.height() - rect.height() - trim.y()};
    if (has(u"origin")) {
        const QPoint origin = gdxPair(fields, "origin");
        region.frame.offset = QPoint(-origin.x(), origin.y() - region.full.height());
    }
    if (const int index = fields.pixels("index", -1); index >= 0) {
        region.frame.source = region.frame.name += '_' + QString::number(index);
    }
}

} // namespace

bool isLibgdxAtlas(const QByteArray& bytes) {
    return firstGdxPosition(QString::fromUtf8(peekAtText(bytes))).hasMatch();
}

ArtContent readLibgdxAtlas(const ArtFile& file) {
    Atlas atlas;
    std::vector<StepEntry> entries;
    const QString text = QString::fromUtf8(file.text());
    for (const GdxBlock& block : readGdxBlocks(text)) {
        const Value& fields = block.fields;
        const QString place = CoreText::tr("line %1").arg(block.line);
        if (block.followsBlankLine && !block.hasPosition()) {
            const QString& size = fields[u"size"].text;
            atlas.pages.push_back(
                {.link = block.name,
                 .atlasPath = file.path(),
                 .premultiplied = fields.flag(u"pma"),
                 .size = {size.section(',', 0, 0).toInt(), size.section(',', 1).toInt()}});
            continue;
        }
        if (atlas.pages.empty()) {
            file.refuse(place, CoreText::tr("the name of a picture must come before the regions"));
        }
        entries.emplace_back();
        addRegion(file, atlas, block.name, place, [&](AtlasRegion& region) {
            readGdxRegion(fields, region);
            entries.back() = readStepEntry([&](const QString& key) {
                return QUrl::fromPercentEncoding(fields[key].text.toUtf8());
            });
        });
    }
    // The format has no end mark.
    if (!text.endsWith('\n')) {
        file.suspectShortfall(CoreText::tr(
            "it does not end with a line break and lacks frames, so it may be half written"));
    }
    addClipsOfEntries(atlas, entries);
    return assembleAtlas(file, std::move(atlas));
}

} // namespace ks::art
