#pragma once

#include "project/model/id.h"

#include <QElapsedTimer>
#include <QHash>
#include <QImage>
#include <QObject>
#include <QPixmap>

#include <memory>
#include <optional>

class QPainter;

namespace ks {

class Document;
class LeanPicture;
class Playback;
class WornFrames;
struct Clip;
struct Step;

/// Small pictures of the open project's things. They wear and face as the preview does.
class Thumbnails : public QObject {
public:
    Thumbnails(const Document& document, const Playback& playback);
    ~Thumbnails() override;

    /// Draws a frame centred in `box`, as large as fits; enlarged by whole pixels only.
    /// Quick enough to call for every visible frame of every repaint.
    void drawFrame(QPainter& painter, const QRectF& box, Id frame, bool flipX = false,
                   bool flipY = false) const;
    /// The same for what one of the clip's steps shows.
    void drawStep(QPainter& painter, const QRectF& box, const Clip& clip, const Step& step) const;
    /// A square picture of a sheet, frame, clip or animation; null if it has nothing to show.
    QPixmap pixmap(Id thing, int side, double pixelRatio = 1) const;
    /// The same, but a clip or an animation shows the step that is due now, in a box that holds
    /// still. Repaint every kPlayingMilliseconds to see it play.
    QPixmap playingPixmap(Id thing, int side, double pixelRatio = 1) const;

    static constexpr int kPlayingMilliseconds = 50;

private:
    struct Place {
        std::size_t sheet = 0;
        std::size_t frame = 0;
    };

    std::optional<Place> placeOf(Id frame) const;
    /// A picture, and where the frame lies in it. Clothes may reach past the frame.
    std::pair<LeanPicture, QRect> pictureAt(Place place) const;
    Step faced(const Clip& clip, const Step& step) const;
    /// What the clip's frames draw, from the sprite's position.
    QRect drawnBoxOf(const Clip& clip) const;

    const Document& m_document;
    const Playback& m_playback;
    std::unique_ptr<WornFrames> m_worn;
    /// Most edits move no frame, so this is built again only once it proves wrong.
    mutable QHash<Id, Place> m_places;
    mutable bool m_mayBeStale = true;
    mutable QHash<Id, QRect> m_drawnBoxes;
    QElapsedTimer m_clock;
};

} // namespace ks
