#pragma once

#include <QHash>
#include <QImage>

namespace ks {

class Playback;
struct CanvasPicture;

/// Tinted ghosts of the moments just before and after the playhead.
class OnionSkin {
public:
    /// Adds them to a picture that already has the preview's pages.
    void append(CanvasPicture& picture, Playback& playback);

private:
    /// Pale grey copies of the pages, by their cache keys. A tint only darkens, so on the art's
    /// own colours it would often not show.
    QHash<qint64, QImage> m_palePages;
};

} // namespace ks
