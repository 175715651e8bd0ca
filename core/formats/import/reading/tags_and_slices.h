#pragma once

#include "formats/import/art_content.h"
#include "formats/import/reading/art_file.h"

/// Aseprite's tags and slices, which its own files and its JSON both carry.
namespace ks::art {

struct Tag {
    QString name;
    std::int64_t from = 0;
    std::int64_t to = 0;
    Direction direction = Direction::Forward;
    /// One-way passes; 0 is for ever.
    int repeat = 0;
};

/// Holds from its frame until the next key.
struct SliceKey {
    std::int64_t frame = 0;
    /// Empty while the slice is hidden.
    QRect bounds;
    /// From the top-left of `bounds`.
    std::optional<QPoint> pivot;
};

struct Slice {
    QString name;
    std::vector<SliceKey> keys;
};

/// Cuts or leaves out, with a warning, a tag that runs past the frames.
std::vector<Clip> clipsOfTags(const ArtFile& file, const std::vector<Tag>& tags,
                              std::size_t frameCount);

/// Makes each slice a hitbox. One slice's pivot becomes the frames' offset, and the others' become
/// sockets.
void applySlices(const ArtFile& file, std::vector<Slice> slices, std::vector<ArtFrame>& frames);

} // namespace ks::art
