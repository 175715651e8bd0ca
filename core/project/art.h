#pragma once

#include "project/id.h"

#include <QHash>
#include <QImage>
#include <QStringList>

namespace ks {

/// A sheet's pixels. They stay outside the project and its history.
struct SheetArt {
    /// Format_RGBA8888, as the files have it.
    QImage source;
    /// The same with the colour key made transparent; this is what frames show.
    QImage image;
    /// Every file that was read, such as an atlas and its pages.
    QStringList files;
    /// Why the art could not be read, naming the file. The pictures are then a placeholder.
    QString error;
};

/// Art by sheet id.
using ArtLibrary = QHash<Id, SheetArt>;

} // namespace ks
