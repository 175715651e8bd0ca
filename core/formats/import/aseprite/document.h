#pragma once

#include "formats/import/aseprite/blend.h"
#include "formats/import/reading/tags_and_slices.h"

#include <QByteArrayView>

#include <map>

/// An Aseprite file as it is stored. Pixels stay in the file's bytes until they are drawn.
namespace ks::art::ase {

/// The values are bytes a pixel.
enum class ColorMode : std::uint8_t { Indexed = 1, Grey = 2, Rgba = 4 };

struct Layer {
    enum class Type : std::uint8_t { Image, Group, Tilemap };
    Type type = Type::Image;
    /// As "group/layer", and unique.
    QString path;
    /// The index of its group, or -1.
    int parent = -1;
    /// Its own switch.
    bool hidden = false;
    /// Its groups considered.
    bool visible = true;
    /// What a z-index is added to: its number among all layers, or among its siblings if groups are
    /// flattened.
    int order = 0;
    bool background = false;
    bool reference = false;
    BlendMode blend = BlendMode::Normal;
    int opacity = 255;
    std::uint32_t tileset = 0;
};

/// Rows of pixels or of tiles.
struct StoredRows {
    QSize size;
    QByteArrayView bytes;
    bool deflated = true;
};

/// Which bits of a tilemap's entry mean what.
struct TileFormat {
    int bytes = 4;
    std::uint32_t index = 0;
    std::uint32_t flipX = 0;
    std::uint32_t flipY = 0;
    std::uint32_t transpose = 0;
};

struct Cel {
    QPoint position;
    int opacity = 255;
    int zIndex = 0;
    StoredRows rows;
    /// Set if the rows are tiles.
    std::optional<TileFormat> tiles;
};

struct Tileset {
    QSize tile;
    std::uint32_t count = 0;
    bool firstIsEmpty = false;
    /// The tiles one below the other, deflated.
    QByteArrayView bytes;
};

struct Frame {
    Ticks duration = 0;
    /// By layer index.
    std::map<int, Cel> cels;
    QList<Pixel> palette;
};

struct Document {
    QSize size;
    ColorMode mode = ColorMode::Rgba;
    int transparentIndex = 0;
    /// Whether each group is flattened and then blended as one.
    bool flattensGroups = false;
    std::vector<Layer> layers;
    std::vector<Frame> frames;
    std::map<std::uint32_t, Tileset> tilesets;
    std::vector<Tag> tags;
    std::vector<Slice> slices;
};

/// The document points into the file's bytes. Throws Error.
Document parseDocument(const ArtFile& file);

} // namespace ks::art::ase
