#pragma once

#include <QColor>
#include <QImage>
#include <QTransform>

namespace ks {

class EditorContext;

/// What the canvas shows besides the sprites. It belongs to the artist, not to the project.
struct Scenery {
    enum class Backdrop : std::uint8_t { Checkerboard, Color, Picture };
    Backdrop backdrop = Backdrop::Checkerboard;
    QColor color{110, 160, 205};
    QImage picture;
    /// Puts the picture's top-left corner on the origin, as on a game's screen, not its centre.
    bool pictureFromOrigin = false;
    bool grid = false;
    bool origin = true;
    bool onionSkin = false;
    /// The sockets and hitboxes of every sprite, also while playing.
    bool guides = false;
};

/// `size` is in device pixels.
QImage renderBackdrop(const Scenery& scenery, QSize size, const QTransform& worldToDevice,
                      double pixelRatio);

/// What the preview covers over its whole length. Null if it shows nothing.
QRectF previewBounds(EditorContext& context);

} // namespace ks
