#include "formats/import/reading/tags_and_slices.h"

#include <algorithm>
#include <utility>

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

void applySlice(const Slice& slice, bool isOrigin, const Timeline& timeline,
                std::vector<ArtFrame>& frames) {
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
    for (const auto& [number, place] : timeline) {
        for (; next != slice.keys.end() && next->frame <= number; ++next) {
            key = &*next;
        }
        ArtFrame& frame = frames[place];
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

bool startsForward(const Tag& tag) {
    return tag.direction == Direction::Forward || tag.direction == Direction::PingPong;
}

bool bounces(const Tag& tag) {
    return tag.direction == Direction::PingPong || tag.direction == Direction::PingPongReverse;
}

std::pair<std::int64_t, std::int64_t> outermostFirst(const Tag& tag) {
    return {tag.from, -tag.to};
}

void spendSteps(const ArtFile& file, std::size_t count) {
    file.reading().tagSteps += static_cast<std::int64_t>(count);
    // Nested tags make each step several times over.
    if (file.reading().tagSteps > 4 * std::int64_t{limits::kSteps}) {
        file.refuse(
            CoreText::tr("its tags are past the limit of %n steps", nullptr, limits::kSteps));
    }
}

} // namespace

Timeline wholeTimeline(std::size_t frameCount) {
    Timeline timeline;
    for (Id frame = 0; frame < frameCount; ++frame) {
        timeline.emplace_hint(timeline.end(), frame, frame);
    }
    return timeline;
}

TagPlayer::TagPlayer(const ArtFile& file, const std::vector<Tag>& tags)
    : m_file(file), m_tags(tags) {
    std::ranges::copy_if(tags, std::back_inserter(m_repeating), [](const Tag& tag) {
        return tag.from <= tag.to && (tag.repeat > 1 || tag.direction != Direction::Forward);
    });
    std::ranges::stable_sort(m_repeating, {}, outermostFirst);
}

const Tag* TagPlayer::nextInnerTag(const Tag& outer, std::int64_t frame) const {
    // A tag of the very same frames is another name for them, and not within.
    const std::int64_t last = frame == outer.from ? outer.to - 1 : outer.to;
    auto inner = std::ranges::lower_bound(m_repeating, std::pair(frame, -last), {}, outermostFirst);
    for (; inner != m_repeating.end() && inner->from <= outer.to; ++inner) {
        if (inner->to <= outer.to) {
            return &*inner;
        }
        spendSteps(m_file, 1);
    }
    return nullptr;
}

/// The steps go from the tag's first frame to its last, also if they are to be played backwards.
void TagPlayer::addPass(const Tag& tag, bool forward, const Timeline& timeline, int depth,
                        std::vector<Step>& steps) const {
    const auto addFrames = [&](std::int64_t first, std::int64_t last) {
        for (auto at = timeline.lower_bound(first); at != timeline.end() && at->first <= last;
             ++at) {
            spendSteps(m_file, 1);
            steps.push_back({.frame = at->second, .duration = 0});
        }
    };
    std::int64_t frame = tag.from;
    while (const Tag* inner = depth < limits::kNesting ? nextInnerTag(tag, frame) : nullptr) {
        addFrames(frame, inner->from - 1);
        std::vector<Step> played;
        bool goesForward = forward == startsForward(*inner);
        const int passes = inner->repeat > 0 ? inner->repeat : bounces(*inner) ? 2 : 1;
        for (int pass = 0; pass < passes; ++pass) {
            std::vector<Step> one;
            addPass(*inner, goesForward, timeline, depth + 1, one);
            if (!goesForward) {
                std::ranges::reverse(one);
            }
            // A ping-pong never doubles its ends.
            const bool turns = bounces(*inner) && pass > 0 && one.size() > 1;
            played.insert(played.end(), one.begin() + (turns ? 1 : 0), one.end());
            goesForward = goesForward != bounces(*inner);
            spendSteps(m_file, one.size() + 1);
        }
        if (!forward) {
            std::ranges::reverse(played);
        }
        steps.insert(steps.end(), played.begin(), played.end());
        frame = inner->to + 1;
    }
    addFrames(frame, tag.to);
}

Clip TagPlayer::clipOf(const Tag& tag, const Timeline& timeline) const {
    Clip clip{.name = tag.name.isEmpty() ? QStringLiteral("tag") : tag.name,
              .direction = tag.direction,
              .passes = std::clamp(tag.repeat, 0, limits::kPasses)};
    spendSteps(m_file, 1);
    addPass(tag, startsForward(tag), timeline, 0, clip.steps);
    return clip;
}

std::vector<Clip> TagPlayer::allClips(const Timeline& timeline) const {
    std::vector<Clip> clips;
    const std::int64_t lastFrame = timeline.empty() ? -1 : timeline.rbegin()->first;
    for (const Tag& tag : m_tags) {
        Clip clip = clipOf(tag, timeline);
        if (tag.from < 0 || tag.to > lastFrame || tag.from > tag.to) {
            m_file.warn(
                (clip.steps.empty()
                     ? CoreText::tr("tag \"%4\" (frames %1 to %2) was left out, because the "
                                    "frames are 0 to %3")
                     : CoreText::tr("tag \"%4\" (frames %1 to %2) was cut to fit, because the "
                                    "frames are 0 to %3"))
                    .arg(tag.from)
                    .arg(tag.to)
                    .arg(lastFrame)
                    .arg(tag.name));
        }
        if (!clip.steps.empty()) {
            clips.push_back(std::move(clip));
        }
    }
    return clips;
}

void applySlices(const ArtFile& file, std::vector<Slice> slices, const Timeline& timeline,
                 std::vector<ArtFrame>& frames) {
    constexpr std::size_t kMostHitboxes = 1'000'000;
    if (slices.size() * frames.size() > kMostHitboxes) {
        file.refuse(CoreText::tr("its slices are past the limit of %n hitboxes", nullptr,
                                 static_cast<int>(kMostHitboxes)));
    }
    const Slice* origin = findOriginSlice(slices);
    for (Slice& slice : slices) {
        std::ranges::stable_sort(slice.keys, {}, &SliceKey::frame);
        applySlice(slice, &slice == origin, timeline, frames);
    }
}

} // namespace ks::art
