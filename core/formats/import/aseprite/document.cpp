#include "formats/import/aseprite/document.h"

#include "formats/import/reading/byte_reader.h"

#include <algorithm>

namespace ks::art::ase {
namespace {

constexpr int kHeaderSize = 128;
constexpr std::uint16_t kFrameMagic = 0xf1fa;
constexpr int kPaletteSize = 256;

enum ChunkType : std::uint16_t {
    OldPaletteChunk = 0x0004,
    SixBitPaletteChunk = 0x0011,
    LayerChunk = 0x2004,
    CelChunk = 0x2005,
    TagsChunk = 0x2018,
    PaletteChunk = 0x2019,
    SliceChunk = 0x2022,
    TilesetChunk = 0x2023,
};

enum HeaderFlag : std::uint8_t { LayerOpacityValid = 1, GroupOpacityValid = 2 };
enum LayerFlag : std::uint8_t { VisibleLayer = 1, BackgroundLayer = 8, ReferenceLayer = 64 };
enum CelType : std::uint8_t { RawCel, LinkedCel, DeflatedCel, TilemapCel };
enum SliceFlag : std::uint8_t { NinePatchSlice = 1, PivotSlice = 2 };
enum TilesetFlag : std::uint8_t { ExternalTiles = 1, EmbeddedTiles = 2, FirstTileEmpty = 4 };

QString readName(ByteReader& reader) {
    return QString::fromUtf8(reader.take(reader.u16()));
}

/// Braces read their values in order; the arguments of a call need not.
QSize readWordSize(ByteReader& reader) {
    return QSize{reader.u16(), reader.u16()};
}

int readCoordinate(ByteReader& reader) {
    constexpr auto kLargest = static_cast<int>(limits::kMagnitude / 2);
    return std::clamp(reader.i32(), -kLargest, kLargest);
}

class Parser {
public:
    explicit Parser(const ArtFile& file) : m_file(file) {}

    Document parse() {
        ByteReader reader(m_file);
        const int frameCount = readHeader(reader.block(kHeaderSize));
        for (int frame = 0; frame < frameCount; ++frame) {
            readFrame(reader.block(std::int64_t{reader.u32()} - 4));
        }
        return std::move(m_document);
    }

private:
    int readHeader(ByteReader header) {
        header.skip(6);
        const int frameCount = header.u16();
        m_file.checkFrameCount(frameCount);
        const QSize size = readWordSize(header);
        m_document.size = m_file.checkedSize(size.width(), size.height());
        const int depth = header.u16();
        if (depth != 8 && depth != 16 && depth != 32) {
            header.refuse(
                CoreText::tr("%n bits a pixel is not an Aseprite colour mode", nullptr, depth));
        }
        m_document.mode = static_cast<ColorMode>(depth / 8);
        m_flags = header.u32();
        m_document.flattensGroups = (m_flags & GroupOpacityValid) != 0;
        m_defaultMilliseconds = header.u16();
        header.skip(8);
        m_document.transparentIndex = header.u8();
        header.skip(5);
        const int pixelWidth = header.u8();
        const int pixelHeight = header.u8();
        if (pixelWidth > 0 && pixelHeight > 0 && pixelWidth != pixelHeight) {
            m_file.warn(CoreText::tr("its pixels are %1:%2, but are shown square")
                            .arg(pixelWidth)
                            .arg(pixelHeight));
        }
        return frameCount;
    }

    void readFrame(ByteReader reader) {
        if (reader.u16() != kFrameMagic) {
            reader.refuse(
                CoreText::tr("frame %1 does not start here").arg(m_document.frames.size() + 1));
        }
        const std::uint32_t shortCount = reader.u16();
        const int given = reader.u16();
        reader.skip(2);
        const std::uint32_t longCount = reader.u32();
        const Ticks duration = milliseconds(given > 0 ? given : m_defaultMilliseconds);
        m_document.frames.push_back({.duration = duration > 0 ? duration : kDefaultStepDuration});
        for (std::uint32_t left = longCount > 0 ? longCount : shortCount; left > 0; --left) {
            readChunk(reader.block(std::int64_t{reader.u32()} - 4));
        }
        m_document.frames.back().palette = m_palette;
    }

    void readChunk(ByteReader chunk) {
        switch (chunk.u16()) {
        case OldPaletteChunk:
            return readOldPalette(chunk, 8);
        case SixBitPaletteChunk:
            return readOldPalette(chunk, 6);
        case PaletteChunk:
            return readPalette(chunk);
        case LayerChunk:
            return readLayer(chunk);
        case CelChunk:
            return readCel(chunk);
        case TagsChunk:
            return readTags(chunk);
        case SliceChunk:
            return readSlice(chunk);
        case TilesetChunk:
            return readTileset(chunk);
        default:
            return; // The others change no pixel.
        }
    }

    void readOldPalette(ByteReader& chunk, int bits) {
        if (m_hasNewPalette) {
            return;
        }
        const auto level = [&] {
            const int stored = chunk.u8();
            return static_cast<std::uint8_t>(bits == 6 ? stored << 2 | stored >> 4 : stored);
        };
        int index = 0;
        for (int packets = chunk.u16(); packets > 0; --packets) {
            index += chunk.u8();
            const int count = chunk.u8();
            for (int left = count == 0 ? kPaletteSize : count; left > 0; --left) {
                setColor(index++, {level(), level(), level(), 255});
            }
        }
    }

    void readPalette(ByteReader& chunk) {
        m_hasNewPalette = true;
        chunk.skip(4);
        const std::int64_t first = chunk.u32();
        const std::int64_t last = chunk.u32();
        chunk.skip(8);
        for (std::int64_t index = first; index <= last; ++index) {
            const bool named = (chunk.u16() & 1) != 0;
            setColor(index, {chunk.u8(), chunk.u8(), chunk.u8(), chunk.u8()});
            if (named) {
                readName(chunk);
            }
        }
    }

    void setColor(std::int64_t index, Pixel color) {
        if (index < kPaletteSize) {
            m_palette[index] = color;
        }
    }

    void readLayer(ByteReader& chunk) {
        const int flags = chunk.u16();
        const int type = chunk.u16();
        const std::size_t level = chunk.u16();
        chunk.skip(4);
        const int blend = chunk.u16();
        const int opacity = chunk.u8();
        chunk.skip(3);
        const QString name = readName(chunk);
        if (level >= limits::kNesting) {
            chunk.refuse(
                CoreText::tr("groups nest deeper than the limit of %1").arg(limits::kNesting));
        }
        Layer layer{.hidden = (flags & VisibleLayer) == 0,
                    .visible = (flags & VisibleLayer) != 0,
                    .background = (flags & BackgroundLayer) != 0,
                    .reference = (flags & ReferenceLayer) != 0};
        if (type <= static_cast<int>(Layer::Type::Tilemap)) {
            layer.type = static_cast<Layer::Type>(type);
        } else {
            m_file.warn(
                CoreText::tr("layer \"%1\" is of an unknown kind, and may not show").arg(name));
        }
        const int validity =
            layer.type == Layer::Type::Group ? GroupOpacityValid : LayerOpacityValid;
        if (!layer.background) {
            layer.opacity = (m_flags & validity) != 0 ? opacity : 255;
            layer.blend = blendModeOf(blend, name);
        }
        if (layer.type == Layer::Type::Tilemap) {
            layer.tileset = chunk.u32();
        }
        addLayer(std::move(layer), name, level);
    }

    BlendMode blendModeOf(int number, const QString& layer) const {
        if (number > static_cast<int>(BlendMode::Divide)) {
            m_file.warn(
                CoreText::tr("layer \"%1\" has an unknown blend mode; Normal is used").arg(layer));
            return BlendMode::Normal;
        }
        const auto mode = static_cast<BlendMode>(number);
        const bool needsColor = mode >= BlendMode::Hue && mode <= BlendMode::Luminosity;
        return needsColor && m_document.mode == ColorMode::Grey ? BlendMode::Normal : mode;
    }

    void addLayer(Layer layer, const QString& name, std::size_t level) {
        constexpr int kLongestName = 100;
        m_openGroups.resize(std::min(level, m_openGroups.size()));
        layer.path = name.left(kLongestName);
        if (!m_openGroups.empty()) {
            layer.parent = m_openGroups.back();
            const Layer& group = m_document.layers[layer.parent];
            layer.path = group.path + '/' + layer.path;
            layer.visible = layer.visible && group.visible;
        }
        layer.order = m_layersInGroup[m_document.flattensGroups ? layer.parent : -1]++;
        if (const int uses = ++m_pathUses[layer.path]; uses > 1) {
            layer.path += QStringLiteral(" (%1)").arg(uses);
        }
        if (layer.type == Layer::Type::Group) {
            m_openGroups.push_back(static_cast<int>(m_document.layers.size()));
        }
        m_document.layers.push_back(std::move(layer));
    }

    void readCel(ByteReader& chunk) {
        const int layer = chunk.u16();
        Cel cel{.position = QPoint{chunk.i16(), chunk.i16()}, .opacity = chunk.u8()};
        const int type = chunk.u16();
        cel.zIndex = chunk.i16();
        chunk.skip(5);
        if (layer >= std::ssize(m_document.layers) || type > TilemapCel) {
            return leaveCelOut(CoreText::tr(
                "a cel of frame %1 was left out, because its layer or its kind is unknown"));
        }
        if (type == LinkedCel) {
            const std::size_t frame = chunk.u16();
            if (frame >= m_document.frames.size() ||
                !m_document.frames[frame].cels.contains(layer)) {
                return leaveCelOut(CoreText::tr("a cel of frame %1 was left out, because it is "
                                                "linked to one that does not exist"));
            }
            const Cel& original = m_document.frames[frame].cels.at(layer);
            cel.rows = original.rows;
            cel.tiles = original.tiles;
        } else {
            cel.rows = {.size = readWordSize(chunk), .deflated = type != RawCel};
            if (type == TilemapCel) {
                cel.tiles = readTileFormat(chunk);
            }
            cel.rows.bytes = chunk.rest();
        }
        m_document.frames.back().cels[layer] = cel;
    }

    void leaveCelOut(const QString& message) const {
        m_file.warn(message.arg(m_document.frames.size()));
    }

    static TileFormat readTileFormat(ByteReader& chunk) {
        const int bits = chunk.u16();
        if (bits != 8 && bits != 16 && bits != 32) {
            chunk.refuse(CoreText::tr("a tilemap cannot have %n bits a tile", nullptr, bits));
        }
        const TileFormat format{bits / 8, chunk.u32(), chunk.u32(), chunk.u32(), chunk.u32()};
        chunk.skip(10);
        return format;
    }

    void readTags(ByteReader& chunk) {
        const int count = chunk.u16();
        chunk.skip(8);
        for (int i = 0; i < count; ++i) {
            Tag tag{.from = chunk.u16(), .to = chunk.u16()};
            const int direction = chunk.u8();
            if (direction <= static_cast<int>(Direction::PingPongReverse)) {
                tag.direction = static_cast<Direction>(direction);
            }
            tag.repeat = chunk.u16();
            chunk.skip(10);
            tag.name = readName(chunk);
            m_document.tags.push_back(std::move(tag));
        }
    }

    void readSlice(ByteReader& chunk) {
        const std::uint32_t keys = chunk.u32();
        const std::uint32_t flags = chunk.u32();
        chunk.skip(4);
        Slice slice{.name = readName(chunk)};
        for (std::uint32_t i = 0; i < keys; ++i) {
            SliceKey key{.frame = chunk.u32()};
            key.bounds = QRect{readCoordinate(chunk), readCoordinate(chunk), readCoordinate(chunk),
                               readCoordinate(chunk)};
            if ((flags & NinePatchSlice) != 0) {
                chunk.skip(16);
            }
            if ((flags & PivotSlice) != 0) {
                key.pivot = QPoint{readCoordinate(chunk), readCoordinate(chunk)};
            }
            slice.keys.push_back(key);
        }
        m_document.slices.push_back(std::move(slice));
    }

    void readTileset(ByteReader& chunk) {
        const std::uint32_t id = chunk.u32();
        const std::uint32_t flags = chunk.u32();
        Tileset tileset{.count = chunk.u32(), .firstIsEmpty = (flags & FirstTileEmpty) != 0};
        tileset.tile = readWordSize(chunk);
        chunk.skip(16);
        readName(chunk);
        if ((flags & ExternalTiles) != 0) {
            chunk.skip(8);
        }
        if ((flags & EmbeddedTiles) != 0) {
            tileset.bytes = chunk.take(chunk.u32());
            m_document.tilesets[id] = tileset;
        }
    }

    const ArtFile& m_file;
    Document m_document;
    std::uint32_t m_flags = 0;
    int m_defaultMilliseconds = 0;
    QList<Pixel> m_palette = QList<Pixel>(kPaletteSize);
    bool m_hasNewPalette = false;
    /// The groups around the last layer, outermost first.
    std::vector<int> m_openGroups;
    QHash<QString, int> m_pathUses;
    QHash<int, int> m_layersInGroup;
};

} // namespace

Document parseDocument(const ArtFile& file) {
    return Parser(file).parse();
}

} // namespace ks::art::ase
