#include "formats/import/reading/tags_and_slices.h"

#include "formats/import/reading/composition.h"

#include <algorithm>

namespace ks::art {
namespace {

bool hasPivot(const Slice& slice) {
    return std::ranges::any_of(slice.keys,
                               [](const SliceKey& key) { return key.pivot.has_value(); });
}

/// The first slice with a pivot, unless another is named for the job.
const Slice* findOriginSlice(const std::vector<Slice>& slices) {
    const Slice* first = nullptr;
    for (const Slice& slice : slices) {
        if (hasPivot(slice)) {
            const QString name = slice.name.toLower();
            if (name == u"pivot" || name == u"origin") {
                return &slice;
            }
            first = first != nullptr ? first : &slice;
        }
    }
    return first;
}

void applySlice(const Slice& slice, bool isOrigin, std::vector<ArtFrame>& frames) {
    const QString name = slice.name.isEmpty() ? QStringLiteral("slice") : slice.name;
    // The origin holds while its slice is hidden, or the sprite would jump.
    std::optional<QPoint> origin;
    const auto firstPivot = std::ranges::find_if(
        slice.keys, [](const SliceKey& key) { return key.pivot && !key.bounds.isEmpty(); });
    if (firstPivot != slice.keys.end()) {
        origin = firstPivot->bounds.topLeft() + *firstPivot->pivot;
    }
    const SliceKey* key = nullptr;
    auto next = slice.keys.begin();
    for (std::int64_t number = 0; number < std::ssize(frames); ++number) {
        for (; next != slice.keys.end() && next->frame <= number; ++next) {
            key = &*next;
        }
        ArtFrame& frame = frames[number];
        if (key != nullptr && !key->bounds.isEmpty()) {
            frame.hitboxes.push_back({name, key->bounds});
            if (key->pivot) {
                origin = key->bounds.topLeft() + *key->pivot;
                if (!isOrigin) {
                    frame.sockets.push_back({name, *origin});
                }
            }
        }
        if (isOrigin && origin && !frame.offset) {
            frame.offset = -*origin;
        }
    }
}

} // namespace

std::vector<Clip> clipsOfTags(const ArtFile& file, const std::vector<Tag>& tags,
                              std::size_t frameCount) {
    std::vector<Clip> clips;
    std::int64_t steps = 0;
    const auto lastFrame = static_cast<std::int64_t>(frameCount) - 1;
    for (const Tag& tag : tags) {
        const std::int64_t first = std::max<std::int64_t>(tag.from, 0);
        const std::int64_t last = std::min(tag.to, lastFrame);
        if (first != tag.from || last != tag.to || first > last) {
            file.warn(
                (first > last
                     ? CoreText::tr("tag \"%4\" (frames %1 to %2) was left out, because the "
                                    "frames are 0 to %3")
                     : CoreText::tr("tag \"%4\" (frames %1 to %2) was cut to fit, because the "
                                    "frames are 0 to %3"))
                    .arg(tag.from)
                    .arg(tag.to)
                    .arg(lastFrame)
                    .arg(tag.name));
        }
        if (first > last) {
            continue;
        }
        steps += last - first + 1;
        if (steps > limits::kSteps) {
            file.refuse(
                CoreText::tr("its tags are past the limit of %1 steps").arg(limits::kSteps));
        }
        Clip& clip = clips.emplace_back(
            clipOfRange(tag.name.isEmpty() ? QStringLiteral("tag") : tag.name, first, last));
        clip.direction = tag.direction;
        clip.passes = std::clamp(tag.repeat, 0, limits::kRepeatCount);
    }
    return clips;
}

void applySlices(const ArtFile& file, std::vector<Slice> slices, std::vector<ArtFrame>& frames) {
    constexpr std::size_t kMostHitboxes = 1'000'000;
    if (slices.size() * frames.size() > kMostHitboxes) {
        file.refuse(
            CoreText::tr("its slices are past the limit of %1 hitboxes").arg(kMostHitboxes));
    }
    const Slice* origin = findOriginSlice(slices);
    for (Slice& slice : slices) {
        std::ranges::stable_sort(slice.keys, {}, &SliceKey::frame);
        applySlice(slice, &slice == origin, frames);
    }
}

} // namespace ks::art
