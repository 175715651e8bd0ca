#include "formats/import/reading/frame_store.h"

#include "formats/import/reading/composition.h"
#include "formats/import/reading/pixels.h"
#include "project/art/art.h"

#include <algorithm>
#include <utility>

namespace ks::art {
namespace {

/// A sheet up to this size is one plain picture, and a page of trimmed frames holds about as much.
constexpr std::int64_t kPagePixels = 2048 * 2048;

PicturePart trimmedPart(const PicturePart& part) {
    const QRect drawn = drawnBounds(part.page, part.onPage);
    return {drawn.isNull() ? QImage() : part.page.copy(drawn),
            {{}, drawn.size()},
            part.at + drawn.topLeft()};
}

} // namespace

void FrameStore::add(std::size_t place, const QImage& frame) {
    m_waiting.push_back({place, {frame, frame.rect(), {}}});
    if (m_trims) {
        m_waiting.back().part = trimmedPart(m_waiting.back().part);
    }
    m_waitingPixels += pixelCount(m_waiting.back().part.onPage.size());
    if (m_waitingPixels > kPagePixels && (m_trims || m_waiting.size() > 1)) {
        packWaiting();
    }
}

void FrameStore::packWaiting() {
    if (!std::exchange(m_trims, true)) {
        for (Stored& frame : m_waiting) {
            frame.part = trimmedPart(frame.part);
        }
    }
    std::erase_if(m_waiting, [](const Stored& frame) { return frame.part.isEmpty(); });
    std::ranges::stable_sort(m_waiting, std::greater(),
                             [](const Stored& frame) { return frame.part.onPage.height(); });
    std::vector<QSize> sizes;
    for (const Stored& frame : m_waiting) {
        sizes.push_back(frame.part.onPage.size());
        m_packedPixels += pixelCount(sizes.back());
    }
    if (m_packedPixels > m_file.reading().pixelLimit) {
        m_file.refuse(
            CoreText::tr("what its frames draw is past the limit of %1x%1 pixels together")
                .arg(limits::kPictureSide));
    }
    if (!sizes.empty()) {
        const std::vector<QRect> spots = layOutFrames(m_file, sizes);
        QImage page = m_file.newPicture(sizeToHold(spots));
        for (std::size_t i = 0; i < spots.size(); ++i) {
            paste(m_waiting[i].part.page, page, spots[i].topLeft());
        }
        for (std::size_t i = 0; i < spots.size(); ++i) {
            m_packed.push_back({m_waiting[i].place, {page, spots[i], m_waiting[i].part.at}});
        }
    }
    m_waiting.clear();
    m_waitingPixels = 0;
}

LeanPicture FrameStore::finish(std::span<const QRect> places) {
    const QSize size = sizeToHold(places);
    if (places.size() == 1 && m_waiting.size() == 1) {
        return m_waiting[0].part.page;
    }
    if (!m_trims && pixelCount(size) <= std::min(kPagePixels, m_file.reading().pixelLimit)) {
        QImage picture = m_file.newPicture(size);
        for (const auto& [place, part] : m_waiting) {
            paste(part.page, picture, places[place].topLeft());
        }
        return picture;
    }
    packWaiting();
    std::vector<PicturePart> parts;
    parts.reserve(m_packed.size());
    for (const auto& [place, part] : m_packed) {
        parts.push_back({part.page, part.onPage, places[place].topLeft() + part.at});
    }
    return {size, std::move(parts)};
}

void FrameStore::finish(ArtContent& content) {
    std::vector<QRect> places(content.frames.size());
    std::ranges::transform(content.frames, places.begin(), &ArtFrame::rect);
    content.picture = finish(places);
}

} // namespace ks::art
