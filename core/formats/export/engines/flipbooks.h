#pragma once

#include "formats/export/export_job.h"

namespace ks {

inline constexpr std::array kDirectionKeys{"forward", "reverse", "pingpong", "pingpong_reverse"};

/// A frame and its place in the atlas.
struct PlacedFrame {
    Frame frame;
    runtime::Region region;

    /// The sprite's position, from the untrimmed frame's top-left corner.
    QPoint pivot() const { return -frame.offset; }
    QSize size() const { return frame.rect.size(); }
    /// The untrimmed frame, from the sprite's position.
    QRect box() const { return {frame.offset, size()}; }
    /// With more blank round it, so that its box is `larger`.
    PlacedFrame grownTo(const QRect& larger) const;
};

struct Flipbook {
    Shared<Clip> clip;
    /// For each stored step, the index of what it shows, with its flip and offset applied.
    std::vector<std::size_t> shown;
    /// What holds the boxes of them all.
    QRect box;

    /// The stored steps in playing order, for one cycle or, if it ends, for all its passes.
    /// Passes that would make a very long list are left out.
    std::vector<std::size_t> unrolledSteps() const;
    /// The same for one cycle only.
    std::vector<std::size_t> cycleSteps() const;
    /// Whole units for each of these steps, rounded so that errors do not add up.
    std::vector<std::int64_t> roundedDurations(const std::vector<std::size_t>& steps,
                                               Ticks unit = kTicksPerMillisecond) const;
};

/// A project as other engines think of it: pages, rectangles, and lists of rectangles. Every
/// format gets the same pages from the same project, so several can share them.
struct Flipbooks {
    /// The project's own frames, then one for each way in which a step flips or moves one.
    std::vector<PlacedFrame> frames;
    std::size_t ownFrames = 0;
    std::vector<Flipbook> clips;
    /// File names without a folder.
    QStringList pageNames;
    std::vector<QSize> pageSizes;

    /// What a step shows, in the box of its whole clip. Many engines ignore pivots and place a
    /// frame only by its trim, so this is what carries offsets and baked motion to them.
    PlacedFrame shownBy(const Flipbook& book, std::size_t step) const;
};

/// Bits for what a format cannot carry, apart from animations, which none can.
enum Loss : std::uint8_t { LosesSockets = 1, LosesHitboxes = 2, LosesEvents = 4 };

/// Adds the PNG pages and the atlas to `output`, and a note for what the project would lose.
Flipbooks makeFlipbooks(const ExportJob& job, int losses, ExportOutput& output);

/// The file that describes a page, for formats that have one for each.
QString pageDescriptionPath(const QString& targetPath, std::size_t page);

} // namespace ks
