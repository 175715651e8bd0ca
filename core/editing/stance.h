#pragma once

#include "project/art/art.h"
#include "project/model/project.h"

#include <QRectF>

namespace ks {

class Timeline;

/// What Try needs to know of a character's art.
struct Stance {
    /// What it draws at rest, from its position. The floor runs along the bottom.
    QRectF box{-12, -24, 24, 24};
    /// The most ways that any of its clips can face.
    std::size_t facings = 0;
};

/// Stance::facings alone, for which no pixels are read. It is 0 for anything but a character.
std::size_t mostFacings(const Timeline& timeline, Id character);
Stance stanceOf(const Timeline& timeline, const ArtLibrary& art, Id character);

} // namespace ks
