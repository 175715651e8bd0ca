#pragma once

#include "project/art/lean_picture.h"
#include "project/model/sheet.h"

#include <QHash>
#include <QImage>
#include <QStringList>

class QPainter;

namespace ks {

/// Where a picture that was laid out from several frames holds one of them.
struct ArtPlace {
    /// What the art calls the frame.
    QString name;
    QRect rect;
};

/// A sheet's pixels. They stay outside the project and its history.
struct SheetArt {
    /// As the files have it.
    LeanPicture source;
    /// The same with the colour key made transparent; this is what frames show.
    LeanPicture image;
    /// Every file that was read, such as an atlas and its pages.
    QStringList files;
    /// Why the art could not be read, naming the file. The pictures are then a placeholder.
    QString error;
    /// The files' own frames. It is empty for one picture.
    QList<ArtPlace> places;
};

/// Art by the id of a sheet or of a SkinArt.
using ArtLibrary = QHash<Id, SheetArt>;

/// A frame's own pixels, untrimmed. They are blank if it is missing.
QImage cutFrame(const LeanPicture& sheet, const Frame& frame);
/// The box round the pixels of `area` that are not transparent; null if there are none.
QRect drawnBounds(const QImage& picture, const QRect& area);
/// The same for a frame, from its top-left corner.
QRect drawnBounds(const LeanPicture& sheet, const Frame& frame);

/// Paints the crossed-out box that stands for a frame without art.
void paintMissingFrame(QPainter& painter, const QRect& box);
/// That box alone, as Format_RGBA8888. It is no larger than a screen, whatever `size` is.
QImage missingFramePicture(QSize size);

} // namespace ks
