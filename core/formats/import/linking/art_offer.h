#pragma once

#include "formats/import/art_content.h"

#include <QSet>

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

/// Hands out names that nothing of their kind has yet.
class FreeNames {
public:
    void reserve(const QString& name) { m_taken.insert(name); }
    QString take(const QString& wanted);
    /// "stem_N" with the first free number from `first` on.
    QString takeNumbered(const QString& stem, std::size_t first);

private:
    QSet<QString> m_taken;
    /// Where the last search for each stem ended, so that many equal names cost no more than few.
    QHash<QString, std::size_t> m_searched;
};

/// Cuts a name from a file down to what a project can hold.
QString fitName(const QString& name);

} // namespace ks::art
