#pragma once

#include "project/art/lean_picture.h"
#include "project/model/clip.h"
#include "project/model/sheet.h"

namespace ks {

/// A frame as the art has it.
struct ArtFrame {
    /// Unique within the art.
    QString source;
    /// What to call the frame. Empty if the art only numbers its frames.
    QString name;
    /// Untrimmed and upright, within ArtContent::picture.
    QRect rect;
    /// The part of the frame that an atlas declares, from its top-left corner. Null unless the
    /// frame is larger, to hold art that lies past that.
    QRect declared;
    /// Unset if the art gives no pivot.
    std::optional<QPoint> offset;
    std::vector<Socket> sockets;
    std::vector<Hitbox> hitboxes;
    /// 0 if the art has no timing.
    Ticks duration = 0;
};

struct ArtLayer {
    /// As "group/layer"; what Sheet::layers holds.
    QString path;
    /// Whether the file shows it, its groups considered.
    bool visible = true;
};

enum class ArtKind : std::uint8_t {
    /// One picture, which may be a sheet to slice.
    Picture,
    /// Numbered files.
    Sequence,
    /// GIF, APNG or WebP.
    Animation,
    Aseprite,
    Atlas,
};

/// What some art files hold, whatever their format.
struct ArtContent {
    ArtKind kind = ArtKind::Picture;
    LeanPicture picture;
    /// Such art gets a colour key only if it is a sheet to slice.
    bool isGif = false;
    /// At least one.
    std::vector<ArtFrame> frames;
    /// The art's tags. Step::frame counts into `frames`, and a duration of 0 is the frame's own.
    /// A clip without a name stands for the whole of the art.
    std::vector<Clip> clips;
    std::vector<ArtLayer> layers;
    /// Every file that was read.
    QStringList files;
    /// What was wrong but could be left out or mended. Each names its file.
    QStringList warnings;
};

} // namespace ks
