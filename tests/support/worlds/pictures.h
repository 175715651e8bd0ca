#pragma once

#include "compile/atlas/atlas.h"
#include "tests/support/common/random_project.h"

namespace ks::test {

/// A project whose frames are whole pictures, each on a sheet of its own.
struct PictureSet {
    Project project;
    ArtLibrary art;

    void add(const QImage& picture);
    /// Side by side on one sheet. They are all of one size.
    void addSheet(const std::vector<QImage>& pictures);
    Atlas pack() const;
};

QImage solidPicture(QSize size, QRgb colour);
/// Overlapping boxes of at most this many colours, on a transparent ground.
QImage blockyPicture(Random& random, QSize size, int colours);
/// Format_RGBA8888, with every pixel as `colourAt(x, y)` says.
QImage paintedPicture(QSize size, const std::function<QRgb(int, int)>& colourAt);
QImage mirroredPicture(const QImage& picture);

QRect placeOf(const runtime::Region& region);

} // namespace ks::test
