#pragma once

#include "formats/import/reading/tags_and_slices.h"

#include <QSet>

namespace ks::art {

/// What an export shows of one of its sprites.
struct ExportedSprite {
    QString title;
    /// Unset if only some tags were exported, so that it may be longer.
    std::optional<std::int64_t> lastFrame;
    /// The tags that its entries are named after.
    QSet<QString> namedTags;
};

struct TagOwners {
    /// For each tag, the place of its sprite.
    std::vector<std::size_t> sprites;
    /// Sharing the tags out in another way would fit as well.
    bool isAmbiguous = false;
};

/// Aseprite lists the tags sprite by sprite, each sprite's in the order of their frames, but does
/// not say where one sprite's end. This finds the cuts that fit best.
TagOwners findTagOwners(const ArtFile& file, const std::vector<Tag>& tags,
                        const std::vector<ExportedSprite>& sprites);

} // namespace ks::art
