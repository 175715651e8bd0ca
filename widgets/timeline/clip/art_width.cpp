#include "widgets/timeline/clip/art_width.h"

#include "project/lookup.h"

#include <algorithm>

namespace ks {
namespace {

constexpr std::size_t kSampledSteps = 24;
constexpr int kSampledLines = 32;
constexpr double kLeastShare = 0.3;

/// Looks from both sides inwards.
double shareOfFrame(const QImage& image, const QRect& frame) {
    const int stride = 1 + frame.height() / kSampledLines;
    for (int margin = 0; frame.width() - 2 * margin > kLeastShare * frame.width(); ++margin) {
        for (int y = frame.top(); y <= frame.bottom(); y += stride) {
            if (qAlpha(image.pixel(frame.left() + margin, y)) > 0 ||
                qAlpha(image.pixel(frame.right() - margin, y)) > 0) {
                return 1 - 2.0 * margin / frame.width();
            }
        }
    }
    return kLeastShare;
}

} // namespace

double artWidthShare(const Project& project, const ArtLibrary& art, const Clip& clip) {
    std::vector<double> shares;
    const std::size_t stride = 1 + clip.steps.size() / kSampledSteps;
    for (std::size_t step = 0; step < clip.steps.size(); step += stride) {
        const Id id = clip.steps[step].frame;
        if (const Sheet* sheet = findSheetOfFrame(project, id)) {
            const QImage image = art.value(sheet->id).image;
            const Frame& frame = *std::ranges::find(sheet->frames, id, &Frame::id);
            shares.push_back(frame.missing ? 1 : shareOfFrame(image, frame.rect & image.rect()));
        }
    }
    std::ranges::sort(shares);
    return shares.empty() ? 1 : shares[shares.size() * 3 / 4];
}

} // namespace ks
