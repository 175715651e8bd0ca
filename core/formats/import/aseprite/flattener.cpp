#include "formats/import/aseprite/flattener.h"

#include "formats/import/reading/byte_reader.h"

#include <zlib.h>

#include <algorithm>
#include <bit>
#include <climits>
#include <tuple>

namespace ks::art::ase {
namespace {

constexpr int kTopLevel = -1;

void blendPicture(const QImage& above, QImage& below, QPoint at, BlendMode mode, int opacity) {
    for (int y = 0; y < above.height(); ++y) {
        blendRow(pixelRow(below, at.y() + y) + at.x(), pixelRow(above, y), above.width(), mode,
                 opacity);
    }
}

std::uint32_t readTileEntry(const char* stored, int bytes) {
    std::uint32_t entry = 0;
    for (int i = bytes - 1; i >= 0; --i) {
        entry = entry << 8 | static_cast<std::uint8_t>(stored[i]);
    }
    return entry;
}

/// Where a point of a placed tile lies in the stored one, which is transposed and then flipped.
QPoint pointInStoredTile(QPoint point, QSize tile, std::uint32_t entry, const TileFormat& format) {
    if ((entry & format.flipX) != 0) {
        point.rx() = tile.width() - 1 - point.x();
    }
    if ((entry & format.flipY) != 0) {
        point.ry() = tile.height() - 1 - point.y();
    }
    return (entry & format.transpose) != 0 ? point.transposed() : point;
}

} // namespace

Flattener::Flattener(const ArtFile& file, const Document& document, std::vector<bool> shown)
    : m_file(file), m_document(document), m_shown(std::move(shown)) {
    for (std::size_t frame = 0; frame < document.frames.size(); ++frame) {
        for (const auto& [group, items] : planFrame(frame)) {
            for (const Item& item : items) {
                if (item.cel == nullptr || item.cel->tiles) {
                    file.addWork(document.size);
                }
                file.addWork(item.cel != nullptr ? item.cel->rows.size : QSize());
            }
        }
    }
}

QImage Flattener::flatten(std::size_t frame) {
    m_frame = frame;
    return drawGroup(planFrame(frame), kTopLevel);
}

Flattener::Plan Flattener::planFrame(std::size_t frame) const {
    Plan plan{{kTopLevel, {}}};
    for (const auto& [layer, cel] : m_document.frames[frame].cels) {
        if (!m_shown[layer]) {
            continue;
        }
        // A group is drawn into its own group as soon as anything is drawn into it.
        for (Item item{layer, &cel}; item.layer != kTopLevel;) {
            const int group =
                m_document.flattensGroups ? m_document.layers[item.layer].parent : kTopLevel;
            plan[group].push_back(item);
            item = {plan[group].size() == 1 ? group : kTopLevel};
        }
    }
    for (auto& [group, items] : plan) {
        std::ranges::sort(items, {}, [&](const Item& item) {
            const Layer& layer = m_document.layers[item.layer];
            const int zIndex = item.cel != nullptr ? item.cel->zIndex : 0;
            return std::tuple(!layer.background, layer.order + zIndex, zIndex);
        });
    }
    return plan;
}

QImage Flattener::drawGroup(const Plan& plan, int group) {
    QImage canvas = m_file.newPicture(m_document.size);
    for (const Item& item : plan.at(group)) {
        m_file.throwIfCancelled();
        if (item.cel != nullptr) {
            drawCel(item, canvas);
        } else {
            const Layer& layer = m_document.layers[item.layer];
            blendPicture(drawGroup(plan, item.layer), canvas, {}, layer.blend, layer.opacity);
        }
    }
    return canvas;
}

void Flattener::drawCel(const Item& item, QImage& canvas) {
    const Layer& layer = m_document.layers[item.layer];
    const Cel& cel = *item.cel;
    const auto tileset = m_document.tilesets.find(layer.tileset);
    if (cel.tiles && tileset == m_document.tilesets.end()) {
        m_file.warn(CoreText::tr("layer \"%1\" was left out, because its tiles are not in the file")
                        .arg(layer.path));
        return;
    }
    const QSize unit = cel.tiles ? tileset->second.tile : QSize(1, 1);
    const auto span = [](std::int64_t count, int each) {
        return static_cast<int>(std::min<std::int64_t>(count * each, 1 << 20));
    };
    const QSize size(span(cel.rows.size.width(), unit.width()),
                     span(cel.rows.size.height(), unit.height()));
    const QRect area = size.isEmpty() ? QRect() : QRect(cel.position, size) & canvas.rect();
    if (area.isEmpty()) {
        return;
    }
    const int opacity = multiplyLevels(cel.opacity, layer.opacity);
    const QImage pixels =
        cel.tiles ? tilemapPixels(item, tileset->second, area) : celPixels(item, area);
    blendPicture(pixels, canvas, area.topLeft(), layer.blend, opacity);
}

QImage Flattener::celPixels(const Item& item, QRect area) {
    const Layer& layer = m_document.layers[item.layer];
    const auto depth = static_cast<int>(m_document.mode);
    const char* stored = celBytes(item, depth).data();
    const QPoint corner = area.topLeft() - item.cel->position;
    QImage pixels = m_file.newPicture(area.size());
    for (int y = 0; y < area.height(); ++y) {
        const std::int64_t first = std::int64_t{corner.y() + y} * item.cel->rows.size.width();
        Pixel* out = pixelRow(pixels, y);
        for (int x = 0; x < area.width(); ++x) {
            out[x] = colorOf(stored + (first + corner.x() + x) * depth, layer);
        }
    }
    return pixels;
}

QImage Flattener::tilemapPixels(const Item& item, const Tileset& tileset, QRect area) {
    const Layer& layer = m_document.layers[item.layer];
    const TileFormat& format = *item.cel->tiles;
    const auto depth = static_cast<int>(m_document.mode);
    const QSize tile = m_file.checkedSize(tileset.tile.width(), tileset.tile.height());
    const std::int64_t tileBytes = std::int64_t{tile.width()} * tile.height() * depth;
    QByteArray& tiles = m_tiles[layer.tileset];
    if (tiles.isEmpty()) {
        m_file.addWork({tile.width() * tile.height(), static_cast<int>(tileset.count & INT_MAX)});
        tiles = inflate(tileset.bytes, tileBytes * tileset.count, layer);
    }
    const char* entries = celBytes(item, format.bytes).data();
    const int indexShift = format.index == 0 ? 0 : std::countr_zero(format.index);

    QImage pixels = m_file.newPicture(area.size());
    for (int y = 0; y < area.height(); ++y) {
        Pixel* out = pixelRow(pixels, y);
        for (int x = 0; x < area.width(); ++x) {
            const QPoint point = area.topLeft() - item.cel->position + QPoint(x, y);
            const std::int64_t cell =
                std::int64_t{point.y() / tile.height()} * item.cel->rows.size.width() +
                point.x() / tile.width();
            const std::uint32_t entry = readTileEntry(entries + cell * format.bytes, format.bytes);
            const std::uint32_t index = (entry & format.index) >> indexShift;
            const QPoint at = pointInStoredTile(
                {point.x() % tile.width(), point.y() % tile.height()}, tile, entry, format);
            if (index < tileset.count && (index > 0 || !tileset.firstIsEmpty) &&
                QRect({}, tile).contains(at)) {
                out[x] = colorOf(tiles.constData() + index * tileBytes +
                                     (at.y() * tile.width() + at.x()) * depth,
                                 layer);
            }
        }
    }
    return pixels;
}

const QByteArray& Flattener::celBytes(const Item& item, int bytesEach) {
    const StoredRows& rows = item.cel->rows;
    const Layer& layer = m_document.layers[item.layer];
    auto& [storedAt, bytes] = m_lastCels[item.layer];
    if (storedAt != rows.bytes.data()) {
        const std::int64_t size = std::int64_t{rows.size.width()} * rows.size.height() * bytesEach;
        if (!rows.deflated && rows.bytes.size() < size) {
            refuse(layer, CoreText::tr("its pixels are cut short"));
        }
        bytes = rows.deflated ? inflate(rows.bytes, size, layer) : rows.bytes.toByteArray();
        storedAt = rows.bytes.data();
    }
    return bytes;
}

QByteArray Flattener::inflate(QByteArrayView deflated, std::int64_t size,
                              const Layer& layer) const {
    if (size > deflated.size() * kBestDeflateRatio) {
        refuse(layer, CoreText::tr("its pixels are cut short"));
    }
    if (size > m_file.reading().pixelLimit * 4) {
        refuse(layer,
               CoreText::tr("it is past the limit of %1x%1 pixels").arg(limits::kPictureSide));
    }
    QByteArray bytes(size, Qt::Uninitialized);
    auto filled = static_cast<uLongf>(size);
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &filled,
                                  reinterpret_cast<const Bytef*>(deflated.data()), deflated.size());
    // Some programs that write these files leave the stream unfinished, or its checksum wrong.
    if (filled != static_cast<uLongf>(size) || status == Z_MEM_ERROR) {
        refuse(layer, CoreText::tr("its pixels are damaged"));
    }
    if (status == Z_DATA_ERROR) {
        m_file.warn(CoreText::tr("the pixels of layer \"%1\" may be damaged").arg(layer.path));
    }
    return bytes;
}

Pixel Flattener::colorOf(const char* stored, const Layer& layer) const {
    const auto* in = reinterpret_cast<const std::uint8_t*>(stored);
    if (m_document.mode == ColorMode::Rgba) {
        return {in[0], in[1], in[2], in[3]};
    }
    if (m_document.mode == ColorMode::Grey) {
        return {in[0], in[0], in[0], in[1]};
    }
    const bool clear = in[0] == m_document.transparentIndex && !layer.background;
    return clear ? Pixel{} : m_document.frames[m_frame].palette.at(in[0]);
}

void Flattener::refuse(const Layer& layer, const QString& cause) const {
    m_file.refuse(CoreText::tr("frame %1, layer \"%2\"").arg(m_frame + 1).arg(layer.path), cause);
}

} // namespace ks::art::ase
