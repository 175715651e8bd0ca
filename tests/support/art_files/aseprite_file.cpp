#include "tests/support/art_files/aseprite_file.h"

#include "tests/support/art_files/bytes.h"
#include "tests/support/art_files/picture_files.h"

namespace ks::test {
namespace {

QByteArray aseString(const QString& text) {
    return Bytes().u16(text.toUtf8().size()).raw(text.toUtf8()).data;
}

QByteArray deflatedPixels(const QImage& picture) {
    return deflated({reinterpret_cast<const char*>(picture.bits()), picture.sizeInBytes()});
}

} // namespace

AsepriteFile::AsepriteFile(QSize size, int depth, int flags, int transparentIndex) {
    Bytes header;
    header.u16(size.width()).u16(size.height()).u16(depth).u32(flags).u16(100).zeros(8);
    m_header = header.u8(transparentIndex).zeros(99).data;
}

AsepriteFile& AsepriteFile::frame(int milliseconds) {
    m_frames.push_back({milliseconds});
    return *this;
}

AsepriteFile& AsepriteFile::layer(const AseLayer& layer) {
    Bytes data;
    data.u16(layer.flags).u16(layer.type).u16(layer.level).zeros(4).u16(layer.blend);
    data.u8(layer.opacity).zeros(3).raw(aseString(layer.name)).zeros(layer.type == 2 ? 4 : 0);
    return chunk(0x2004, data.data);
}

AsepriteFile& AsepriteFile::cel(const AseCel& cel, const QImage& picture) {
    return celChunk(
        cel, 2,
        Bytes().u16(picture.width()).u16(picture.height()).raw(deflatedPixels(picture)).data);
}

AsepriteFile& AsepriteFile::rawCel(const AseCel& cel, QSize size, const QByteArray& pixels) {
    return celChunk(cel, 0, Bytes().u16(size.width()).u16(size.height()).raw(pixels).data);
}

AsepriteFile& AsepriteFile::linkedCel(const AseCel& cel, int frame) {
    return celChunk(cel, 1, Bytes().u16(frame).data);
}

AsepriteFile& AsepriteFile::tilemapCel(const AseCel& cel, QSize size,
                                       const std::vector<std::uint32_t>& tiles) {
    Bytes entries;
    for (const std::uint32_t tile : tiles) {
        entries.u32(tile);
    }
    Bytes data;
    data.u16(size.width()).u16(size.height()).u16(32).u32(0x1fffffff);
    data.u32(kFlipX).u32(kFlipY).u32(kTranspose).zeros(10).raw(deflated(entries.data));
    return celChunk(cel, 3, data.data);
}

AsepriteFile& AsepriteFile::tileset(QSize tile, const QImage& tiles) {
    const QByteArray pixels = deflatedPixels(tiles);
    Bytes data;
    data.u32(0).u32(6).u32(tiles.height() / tile.height()).u16(tile.width()).u16(tile.height());
    return chunk(0x2023,
                 data.zeros(16).raw(aseString("tiles")).u32(pixels.size()).raw(pixels).data);
}

AsepriteFile& AsepriteFile::palette(const std::vector<QRgb>& colors) {
    Bytes data;
    data.u32(std::ssize(colors)).u32(0).u32(std::ssize(colors) - 1).zeros(8);
    for (const QRgb color : colors) {
        data.u16(0).u8(qRed(color)).u8(qGreen(color)).u8(qBlue(color)).u8(qAlpha(color));
    }
    return chunk(0x2019, data.data);
}

AsepriteFile& AsepriteFile::oldPalette(const std::vector<QRgb>& colors) {
    Bytes data;
    data.u16(1).u8(0).u8(std::ssize(colors));
    for (const QRgb color : colors) {
        data.u8(qRed(color)).u8(qGreen(color)).u8(qBlue(color));
    }
    return chunk(0x0004, data.data);
}

AsepriteFile& AsepriteFile::tag(const QString& name, int from, int to, int direction, int repeat) {
    Bytes data;
    data.u16(1).zeros(8).u16(from).u16(to).u8(direction).u16(repeat).zeros(10);
    return chunk(0x2018, data.raw(aseString(name)).data);
}

AsepriteFile& AsepriteFile::slice(const QString& name, const std::vector<AseSliceKey>& keys) {
    Bytes data;
    data.u32(std::ssize(keys)).u32(keys.front().pivot ? 2 : 0).u32(0).raw(aseString(name));
    for (const AseSliceKey& key : keys) {
        data.u32(key.frame).u32(key.bounds.x()).u32(key.bounds.y());
        data.u32(key.bounds.width()).u32(key.bounds.height());
        if (key.pivot) {
            data.u32(key.pivot->x()).u32(key.pivot->y());
        }
    }
    return chunk(0x2022, data.data);
}

QByteArray AsepriteFile::bytes() const {
    Bytes body;
    body.u16(0xa5e0).u16(std::ssize(m_frames)).raw(m_header);
    for (const Frame& frame : m_frames) {
        const QByteArray chunks = frame.chunks.join();
        body.u32(chunks.size() + 16).u16(0xf1fa).u16(frame.chunks.size()).u16(frame.milliseconds);
        body.zeros(2).u32(frame.chunks.size()).raw(chunks);
    }
    return Bytes().u32(body.data.size() + 4).raw(body.data).data;
}

AsepriteFile& AsepriteFile::chunk(int type, const QByteArray& data) {
    m_frames.back().chunks << Bytes().u32(data.size() + 6).u16(type).raw(data).data;
    return *this;
}

AsepriteFile& AsepriteFile::celChunk(const AseCel& cel, int type, const QByteArray& data) {
    Bytes head;
    head.u16(cel.layer).u16(cel.at.x()).u16(cel.at.y()).u8(cel.opacity).u16(type).u16(cel.zIndex);
    return chunk(0x2005, head.zeros(5).raw(data).data);
}

AsepriteFile asepriteFlipbook(const QStringList& frames) {
    AsepriteFile file(pictureOf(frames.front()).size());
    file.frame().layer().cel({}, pictureOf(frames.front()));
    for (const QString& letters : frames.sliced(1)) {
        file.frame().cel({}, pictureOf(letters));
    }
    return file;
}

} // namespace ks::test
