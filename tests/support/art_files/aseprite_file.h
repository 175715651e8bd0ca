#pragma once

#include <QImage>

#include <optional>
#include <vector>

namespace ks::test {

struct AseLayer {
    QString name = "layer";
    /// 1 visible, 8 background, 64 reference.
    int flags = 1;
    /// 1 group, 2 tilemap.
    int type = 0;
    int level = 0;
    int blend = 0;
    int opacity = 255;
};

struct AseCel {
    int layer = 0;
    QPoint at;
    int opacity = 255;
    int zIndex = 0;
};

struct AseSliceKey {
    int frame = 0;
    QRect bounds;
    std::optional<QPoint> pivot;
};

/// Writes an Aseprite file. Each call adds a chunk to the last frame.
class AsepriteFile {
public:
    static constexpr std::uint32_t kFlipX = 0x80000000;
    static constexpr std::uint32_t kFlipY = 0x40000000;
    static constexpr std::uint32_t kTranspose = 0x20000000;

    explicit AsepriteFile(QSize size, int depth = 32, int flags = 1, int transparentIndex = 0);

    AsepriteFile& frame(int milliseconds = 100);
    AsepriteFile& layer(const AseLayer& layer = {});
    AsepriteFile& cel(const AseCel& cel, const QImage& picture);
    /// Uncompressed, in the file's own colour mode.
    AsepriteFile& rawCel(const AseCel& cel, QSize size, const QByteArray& pixels);
    AsepriteFile& linkedCel(const AseCel& cel, int frame);
    AsepriteFile& tilemapCel(const AseCel& cel, QSize size,
                             const std::vector<std::uint32_t>& tiles);
    /// The tiles one below the other.
    AsepriteFile& tileset(QSize tile, const QImage& tiles);
    AsepriteFile& palette(const std::vector<QRgb>& colors);
    AsepriteFile& oldPalette(const std::vector<QRgb>& colors);
    AsepriteFile& tag(const QString& name, int from, int to, int direction = 0, int repeat = 0);
    AsepriteFile& slice(const QString& name, const std::vector<AseSliceKey>& keys);

    QByteArray bytes() const;

private:
    struct Frame {
        int milliseconds = 0;
        QByteArrayList chunks;
    };

    AsepriteFile& chunk(int type, const QByteArray& data);
    AsepriteFile& celChunk(const AseCel& cel, int type, const QByteArray& data);

    QByteArray m_header;
    std::vector<Frame> m_frames;
};

/// One layer, with a frame of 100 ms for each picture given as for pictureOf().
AsepriteFile asepriteFlipbook(const QStringList& frames);

} // namespace ks::test
