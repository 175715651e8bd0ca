#pragma once

#include "formats/import/aseprite/document.h"

namespace ks::art::ase {

/// Draws a document's frames.
class Flattener {
public:
    /// `shown` says for each layer whether to draw it. Throws Error if that is too much to draw.
    Flattener(const ArtFile& file, const Document& document, std::vector<bool> shown);

    /// Throws Error if the frame's pixels are damaged.
    QImage flatten(std::size_t frame);

private:
    /// A cel, or with no cel a group that is drawn as one.
    struct Item {
        int layer = 0;
        const Cel* cel = nullptr;
    };
    /// What to draw, bottom first, by the index of the group that it is drawn into.
    using Plan = std::map<int, std::vector<Item>>;

    Plan planFrame(std::size_t frame) const;
    QImage drawGroup(const Plan& plan, int group);
    void drawCel(const Item& item, QImage& canvas);
    /// The part `area` of a cel, in the canvas's coordinates.
    QImage celPixels(const Item& item, QRect area);
    QImage tilemapPixels(const Item& item, const Tileset& tileset, QRect area);
    const QByteArray& celBytes(const Item& item, int bytesEach);
    QByteArray inflate(QByteArrayView deflated, std::int64_t size, const Layer& layer) const;
    Pixel colorOf(const char* stored, const Layer& layer) const;
    [[noreturn]] void refuse(const Layer& layer, const QString& cause) const;

    const ArtFile& m_file;
    const Document& m_document;
    std::vector<bool> m_shown;
    std::size_t m_frame = 0;
    /// Each layer's last cel and where it is stored; linked cels use it again.
    std::map<int, std::pair<const char*, QByteArray>> m_lastCels;
    std::map<std::uint32_t, QByteArray> m_tiles;
};

} // namespace ks::art::ase
