#pragma once

#include "project/model/id.h"

#include <QRect>
#include <QRgb>
#include <QStringList>

#include <optional>
#include <vector>

namespace ks {

struct Socket {
    QString name;
    /// From the frame's top-left corner, so it stays on the art when the offset changes.
    QPointF point;
    double angle = 0;
    bool behind = false;
    bool operator==(const Socket&) const = default;
};

struct Hitbox {
    QString name;
    /// From the frame's top-left corner.
    QRect rect;
    bool operator==(const Hitbox&) const = default;
};

struct Frame {
    Id id = kNoId;
    QString name;
    /// The untrimmed frame within the sheet's picture.
    QRect rect;
    /// xoffset and yoffset: the top-left corner is drawn at the sprite's position plus this.
    QPoint offset;
    std::vector<Socket> sockets;
    std::vector<Hitbox> hitboxes;
    /// What the art calls this frame (a region, file or frame number), if it has its own frames.
    QString source;
    /// A hash of the pixels when last seen, to find the frame again in changed art. 0 if unknown.
    std::uint64_t fingerprint = 0;
    /// A hash of the offset, sockets and hitboxes that the art gave, or 0. While they still match
    /// it, they follow the art.
    std::uint64_t sourceMarks = 0;
    /// The art no longer holds this frame. Of `rect` only the size then means anything.
    bool missing = false;
    bool operator==(const Frame&) const = default;
};

/// The offset that new frames get.
inline QPoint centredOffset(QSize size) {
    return {-(size.width() / 2), -(size.height() / 2)};
}

struct Grid {
    QSize cell;
    QPoint margin;
    QPoint spacing;
    bool operator==(const Grid&) const = default;
};

struct Slicing {
    enum class Mode : std::uint8_t {
        /// The art's own frames: one for a plain picture, or those of an animation or atlas.
        Whole,
        Grid,
        /// One frame for each separate patch of art.
        Islands,
        /// Rectangles that the artist drew or changed.
        Manual,
    };
    Mode mode = Mode::Whole;
    Grid grid;
    /// Makes a frame of every cell of the grid, the empty ones too.
    bool keepsEmpty = false;
    bool operator==(const Slicing&) const = default;
};

/// Linked art. Whatever its format, it loads as one picture in which each frame is a rectangle.
struct Sheet {
    Id id = kNoId;
    QString name;
    /// One file, or the numbered files of a sequence. Absolute here, relative in the saved project.
    QStringList paths;
    /// The colour that becomes transparent.
    std::optional<QRgb> key;
    Slicing slicing;
    /// The layers of an Aseprite file to show, as "group/layer". Unset means the visible ones.
    std::optional<QStringList> layers;
    std::vector<Frame> frames;
    /// A hash of the art when the frames were last fitted to it, or 0.
    std::uint64_t artDigest = 0;
    /// The art's tags that were made into clips, so that a deleted clip stays deleted.
    QStringList seenTags;
    /// The paths are all the numbered files of their name, so new ones join them.
    bool wholeSequence = false;
    bool operator==(const Sheet&) const = default;
};

} // namespace ks
