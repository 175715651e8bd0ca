#pragma once

#include "formats/import/art_content.h"
#include "formats/import/reading/art_file.h"

#include <map>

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

/// The art's frames that show a sprite's timeline, by their number in it. An export may lack some.
using Timeline = std::map<std::int64_t, Id>;

/// Frames 0, 1 and so on of the art.
Timeline wholeTimeline(std::size_t frameCount);

/// Makes clips of the tags of one sprite.
class TagPlayer {
public:
    /// `file` must outlive this.
    TagPlayer(const ArtFile& file, const std::vector<Tag>& tags);

    /// Tags within it play with their own direction and repeats, as in Aseprite.
    Clip clipOf(const Tag& tag, const Timeline& timeline) const;
    /// Cuts or leaves out, with a warning, a tag that runs past the timeline.
    std::vector<Clip> allClips(const Timeline& timeline) const;

private:
    void addPass(const Tag& tag, bool forward, const Timeline& timeline, int depth,
                 std::vector<Step>& steps) const;
    /// The next tag within `outer` that starts at `frame` or later, or null.
    const Tag* nextInnerTag(const Tag& outer, std::int64_t frame) const;

    const ArtFile& m_file;
    std::vector<Tag> m_tags;
    /// Those that play other than once forward, by their first frame and then the longest first.
    std::vector<Tag> m_repeating;
};

/// Makes each slice a hitbox on the timeline's frames. One slice's pivot becomes their offset, and
/// the others' become sockets.
void applySlices(const ArtFile& file, std::vector<Slice> slices, const Timeline& timeline,
                 std::vector<ArtFrame>& frames);

} // namespace ks::art
