#pragma once

#include "project/art/art.h"
#include "project/model/project.h"

namespace ks {

/// An animation of a small project, whose nodes are copied into the artist's own.
struct PresetVariant {
    /// It links to its files in the waiting room.
    Project project;
    ArtLibrary art;
    /// If this has a preview clip, it was made for a sprite like that and is fitted to others.
    Id animation = kNoId;
};

struct Preset {
    QString name;
    /// Of one of the artist's own. Empty for one that is built in.
    QString folder;
    /// For sprites of different sizes. Never empty.
    std::vector<PresetVariant> variants;

    /// Its name, in the user's language if it is built in.
    QString title() const;
};

/// The sprite that a clip or an animation shows first.
struct LeadingSprite {
    /// kNoId if it shows none.
    Id clip = kNoId;
    /// Round what is drawn of its first frame, from its position.
    QRect box;

    /// The mean of its width and height, or a usual size if there is no sprite.
    double size() const { return clip == kNoId ? 48 : (box.width() + box.height()) / 2.0; }
};

LeadingSprite leadingSpriteOf(const Project& project, const ArtLibrary& art, Id playable);

/// The one that was made for the nearest size.
const PresetVariant& variantFor(const Preset& preset, const LeadingSprite& sprite);

struct PresetPlace {
    /// An animation, or a clip, of which an animation is then made.
    Id subject = kNoId;
    Ticks wait = 0;
    /// From the sprite's position. Without one, the effect goes where it suits the sprite.
    std::optional<QPointF> offset;
};

/// Adds the preset's nodes as one, and returns that. It also adds the art and clips that the
/// project lacks, and cues for events that have none. Throws Error.
Id addPreset(Project& project, const ArtLibrary& art, const Preset& preset,
             const PresetPlace& place);

} // namespace ks
