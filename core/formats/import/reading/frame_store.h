#pragma once

#include "formats/import/art_content.h"
#include "formats/import/reading/art_file.h"

#include <span>

namespace ks::art {

/// Takes frames one at a time and makes a sheet's picture of them. Where they are large together it
/// keeps only the part of each that is drawn, so that they are never all in memory untrimmed.
class FrameStore {
public:
    explicit FrameStore(const ArtFile& file) : m_file(file) {}

    /// `place` counts into what finish() is given. Refuses the file past the limit of pixels.
    void add(std::size_t place, const QImage& frame);
    /// A place that got no frame is blank.
    LeanPicture finish(std::span<const QRect> places);
    /// Gives the content its picture; its frames are the places.
    void finish(ArtContent& content);

private:
    struct Stored {
        std::size_t place = 0;
        /// `at` is from the frame's top-left corner.
        PicturePart part;
    };

    /// Trims the frames that wait, and puts them on one page.
    void packWaiting();

    const ArtFile& m_file;
    std::vector<Stored> m_waiting;
    std::int64_t m_waitingPixels = 0;
    std::vector<Stored> m_packed;
    std::int64_t m_packedPixels = 0;
    bool m_trims = false;
};

} // namespace ks::art
