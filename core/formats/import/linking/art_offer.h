#pragma once

#include "formats/import/art_content.h"
#include "project/support/free_names.h"

namespace ks::art {

/// The frames and clips that a fresh import of some art makes, without ids. Step::frame counts into
/// `frames`. What the art does not name has no name yet.
struct ArtOffer {
    std::vector<Frame> frames;
    std::vector<Clip> clips;
    /// ArtFrame::declared of each frame; empty for slices.
    std::vector<QRect> declared;
};

/// The art's own frames and tags.
ArtOffer offerOwnFrames(const ArtContent& content);
/// Frames cut from the picture, and a clip of them all.
ArtOffer offerSlices(const std::vector<QRect>& rects, const LeanPicture& picture);

/// A clip of every frame, as art without tags gets.
Clip offerWholeClip(std::size_t frameCount);

/// The tags that the clips came from.
QStringList tagsOf(const std::vector<Clip>& clips);

/// The offered clip with its steps pointing at `frames`, linked to the sheet. It has no id yet.
Clip linkedClip(Clip offered, Id sheet, const std::vector<Frame>& frames);

/// Cuts a name from a file down to what a project can hold.
QString fitName(const QString& name);

/// Hands out free names for the things in art, which may have named them at any length.
struct FittedNames : FreeNames {
    QString take(const QString& wanted) { return FreeNames::take(fitName(wanted)); }
};

} // namespace ks::art
