#include "formats/import/atlases/aseprite_json.h"
#include "formats/import/atlases/atlases.h"
#include "formats/import/atlases/json_clips.h"
#include "formats/import/atlases/region_clips.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace ks::art {
namespace {

void readJsonPlacement(const Value& entry, AtlasRegion& region) {
    if (!entry[u"frame"].isPresent()) {
        throw BadEntry(CoreText::tr("\"%1\" is missing").arg("frame"));
    }
    QRect rect = jsonRect(entry[u"frame"]);
    const Value& trim = entry[u"spriteSourceSize"];
    // Aseprite counts its inner padding into the frame.
    const int padding = rect.width() - trim.pixels("w", rect.width());
    if (padding > 0 && padding % 2 == 0 && rect.height() - trim.pixels("h", 0) == padding) {
        rect.adjust(padding / 2, padding / 2, -padding / 2, -padding / 2);
    }
    region.place(rect, entry.flag(u"rotated") ? Turn::Clockwise : Turn::None);
    region.corner = {trim.pixels("x", 0), trim.pixels("y", 0)};
    const Value& full = entry[u"sourceSize"];
    region.full = {full.pixels("w", region.corner.x() + rect.width()),
                   full.pixels("h", region.corner.y() + rect.height())};
}

QString markName(const Value& mark, const QString& fallback) {
    return mark[u"name"].text.isEmpty() ? fallback : mark[u"name"].text;
}

void readJsonMarks(const Value& entry, AtlasRegion& region) {
    ArtFrame& frame = region.frame;
    const Value& pivot = entry[u"pivot"].isPresent() ? entry[u"pivot"] : entry[u"anchor"];
    if (pivot.isPresent()) {
        region.setPivot({pivot.number("x", 0.5), pivot.number("y", 0.5)});
    }
    frame.duration = durationOfTicks(entry[u"duration"].text.toDouble() * kTicksPerMillisecond);
    for (const Value& socket : entry[u"sockets"].items) {
        frame.sockets.push_back({.name = markName(socket, "socket"),
                                 .point = {socket.number("x", 0), socket.number("y", 0)},
                                 .angle = socket.number("angle", 0),
                                 .behind = socket.flag(u"behind")});
    }
    for (const Value& hitbox : entry[u"hitboxes"].items) {
        frame.hitboxes.push_back({markName(hitbox, "hitbox"), jsonRect(hitbox)});
    }
    if (entry[u"frameName"].isPresent()) {
        frame.name = entry[u"frameName"].text;
    }
}

/// `about` describes the page: it is "meta", or for Phaser the entry of "textures".
void addJsonPage(const ArtFile& file, const Value& about, const Value& frames, Atlas& atlas) {
    const Value& size = about[u"size"];
    atlas.pages.push_back({.link = about[u"image"].text,
                           .atlasPath = file.path(),
                           .premultiplied = about.flag(u"pma") || about.flag(u"premultiplyAlpha") ||
                                            about.flag(u"premultipliedAlpha"),
                           .size = {size[u"w"].text.toInt(), size[u"h"].text.toInt()}});
    int number = 0;
    for (const Value& entry : frames.items) {
        QString name = entry.key;
        if (frames.type == Value::Type::List) {
            name = (entry[u"filename"].isPresent() ? entry[u"filename"] : entry[u"name"]).text;
        }
        addRegion(file, atlas, name, CoreText::tr("entry %1").arg(++number),
                  [&](AtlasRegion& region) {
                      readJsonPlacement(entry, region);
                      readJsonMarks(entry, region);
                  });
        if (entry[u"triangles"].isPresent()) {
            warnOfPolygons(file);
        }
    }
}

/// One JSON file and the others of its multipack.
class JsonAtlasReader {
public:
    explicit JsonAtlasReader(const ArtFile& file) : m_file(file), m_root(parseJson(file)) {}

    ArtContent read() {
        m_paths.append(absolutePath(m_file.path()));
        m_paths += m_file.reading().morePages;
        addFile(m_file, m_root);
        // The list grows as the files name each other.
        for (qsizetype i = 1; i < m_paths.size(); ++i) {
            addRelatedFile(QString(m_paths[i]));
        }
        if (m_own.isPresent()) {
            applyOwnDescription(m_file, m_own, m_atlas);
        } else if (isFlipbook()) {
            addTagsAndSlices();
        } else if (m_animations.empty()) {
            addClipsOfNames(m_atlas);
        } else {
            orderNumberedRegions(m_atlas.regions);
            addJsonAnimations(m_file, m_animations, m_atlas);
        }
        return assembleAtlas(m_file, std::move(m_atlas));
    }

private:
    void addFile(const ArtFile& file, const Value& root) {
        const Value& meta = root[u"meta"];
        if (root[u"frames"].isPresent()) {
            addJsonPage(file, meta, root[u"frames"], m_atlas);
        } else if (root[u"textures"].isPresent()) {
            for (const Value& texture : root[u"textures"].items) {
                addJsonPage(file, texture, texture[u"frames"], m_atlas);
            }
        } else {
            file.refuse(
                CoreText::tr("it is not an atlas: it has neither \"frames\" nor \"textures\""));
        }
        const std::vector<Value>& animations = root[u"animations"].items;
        m_animations.insert(m_animations.end(), animations.begin(), animations.end());
        if (!m_own.isPresent()) {
            m_own = meta[u"kinesprite"];
        }
        for (const Value& link : meta[u"related_multi_packs"].items) {
            const QString path = file.reading().resolve(link.text, QFileInfo(file.path()).path());
            if (!m_paths.contains(path)) {
                m_paths.append(path);
                checkPageCount(m_file, m_paths.size());
            }
        }
    }

    void addRelatedFile(const QString& path) {
        if (!QFileInfo(path).isFile()) {
            m_file.reading().files.append(path);
            m_file.warnOfShortfall(CoreText::tr("its related atlas \"%1\" is missing").arg(path));
        } else if (!isSameFile(path, m_file.path())) {
            const ArtFile related(path, m_file.reading());
            addFile(related, parseJson(related));
        }
    }

    /// Whether the entries are one timeline, as Aseprite writes them.
    bool isFlipbook() const {
        return !m_root[u"meta"][u"frameTags"].items.empty() ||
               !m_root[u"meta"][u"slices"].items.empty() ||
               std::ranges::any_of(m_atlas.regions, [](const AtlasRegion& region) {
                   return region.frame.duration > 0;
               });
    }

    void addTagsAndSlices() {
        std::vector<AtlasRegion>& regions = m_atlas.regions;
        // A tool that sorts keys puts 10 before 2. If the names just count the frames, they win.
        if (m_root[u"frames"].type == Value::Type::Object) {
            std::vector<AtlasRegion> sorted = regions;
            const std::vector<Clip> groups = orderNumberedRegions(sorted);
            if (groups.size() == 1 && groups[0].steps.size() == regions.size()) {
                regions = std::move(sorted);
            }
        }
        applyAsepriteMeta(m_file, m_root[u"meta"], m_atlas);
        if (m_atlas.clips.empty()) {
            addJsonAnimations(m_file, m_animations, m_atlas);
        }
    }

    const ArtFile& m_file;
    Value m_root;
    Value m_own;
    std::vector<Value> m_animations;
    QStringList m_paths;
    Atlas m_atlas;
};

} // namespace

bool isJsonAtlas(const QByteArray& bytes) {
    static const QRegularExpression rectangle(R"("frame"\s*+:\s*+\{)");
    const QByteArray text = peekAtText(bytes).trimmed();
    return (text.startsWith('{') || text.startsWith('/')) && text.contains("\"frames\"") &&
           rectangle.match(QString::fromUtf8(text)).hasMatch();
}

ArtContent readJsonAtlas(const ArtFile& file) {
    return JsonAtlasReader(file).read();
}

} // namespace ks::art
