#include "widgets/timeline/clip/art_width.h"

#include "project/queries/lookup.h"

#include <algorithm>

namespace ks {
namespace {

constexpr std::size_t kSampledSteps = 24;
constexpr int kSampledLines = 32;
constexpr double kLeastShare = 0.3;

double shareOfFrame(const LeanPicture& sheet, const Frame& frame) {
    const PicturePart part = sheet.partIn(frame.rect);
    const int stride = 1 + part.onPage.height() / kSampledLines;
    QRect drawn;
    for (int y = part.onPage.top(); y <= part.onPage.bottom(); y += stride) {
        drawn |= drawnBounds(part.page, {part.onPage.x(), y, part.onPage.width(), 1});
    }
    if (drawn.isNull()) {
        return kLeastShare;
    }
    drawn.translate(part.at - part.onPage.topLeft());
    const int margin =
        std::min(drawn.left() - frame.rect.left(), frame.rect.right() - drawn.right());
    return std::max(kLeastShare, 1 - 2.0 * margin / frame.rect.width());
}

} // namespace

double artWidthShare(const Project& project, const ArtLibrary& art, const Clip& clip) {
    std::vector<double> shares;
    const std::size_t stride = 1 + clip.steps.size() / kSampledSteps;
    for (std::size_t step = 0; step < clip.steps.size(); step += stride) {
        const Id id = clip.steps[step].frame;
        if (const Sheet* sheet = findSheetOfFrame(project, id)) {

            const Frame& frame = *std::ranges::find(sheet->frames, id, &Frame::id);
            shares.push_back(frame.missing ? 1 : shareOfFrame(art.value(sheet->id).image, frame));
        }
    }
    std::ranges::sort(shares);
    return shares.empty() ? 1 : shares[shares.size() * 3 / 4];
}

} // namespace ks
