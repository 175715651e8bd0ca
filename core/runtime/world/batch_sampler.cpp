#include "runtime/world/batch_sampler.h"

#include "runtime/play/sampler.h"
#include "runtime/tuning.h"

namespace ks::runtime {
namespace {

float negatedIf(float value, std::uint32_t tag, ActorFlag flag) {
    const std::uint32_t sign = tag / flag << 31U;
    return std::bit_cast<float>(std::bit_cast<std::uint32_t>(value) ^ sign);
}

/// Mirrors the motion of flipped figures and ranks the steps, while the lanes are still side by
/// side.
KS_WIDE void applyTags(const Node& root, std::span<const std::uint32_t> tags, Channels& in) {
    const auto apply = [&](Trait trait, auto change) {
        if (root.has(trait)) {
            for (std::size_t lane = 0; lane < tags.size(); ++lane) {
                change(lane, tags[lane]);
            }
        }
    };
    const auto mirrorAngles = [](LaneArray<float>& angles) {
        return [&angles](std::size_t lane, std::uint32_t tag) {
            angles[lane] = negatedIf(negatedIf(angles[lane], tag, FlippedX), tag, FlippedY);
        };
    };
    apply(Moves, [&](std::size_t lane, std::uint32_t tag) {
        in.x[lane] = negatedIf(in.x[lane], tag, FlippedX);
        in.y[lane] = negatedIf(in.y[lane], tag, FlippedY);
    });
    apply(Turns, mirrorAngles(in.turns));
    apply(Faces, mirrorAngles(in.heading));
    apply(ShowsClip, [&](std::size_t lane, std::uint32_t tag) {
        in.step[lane] |= static_cast<std::int32_t>(tag) & ~Figure::kStepMask;
    });
    apply(Hides, [&](std::size_t lane, std::uint32_t) { in.hidden[lane] *= std::int32_t{Hidden}; });
}

void addToFigures(const Node& root, const Channels& in, std::span<const std::uint32_t> targets,
                  Figures& figures) {
    Figure* items = figures.items.data();
    float* turns = figures.turns.data();
    const auto add = [&](Trait trait, auto change) {
        if (root.has(trait)) {
            for (std::size_t lane = 0; lane < targets.size(); ++lane) {
                change(items[targets[lane]], turns[targets[lane]], lane);
            }
        }
    };
    add(Moves,
        [&](Figure& to, float&, std::size_t lane) { to.position += {in.x[lane], in.y[lane]}; });
    add(Turns, [&](Figure&, float& angle, std::size_t lane) { angle += in.turns[lane]; });
    add(Faces, [&](Figure&, float& angle, std::size_t lane) { angle += in.heading[lane]; });
    add(Scales, [&](Figure& to, float&, std::size_t lane) {
        to.scale = to.scale * Vec{in.scaleX[lane], in.scaleY[lane]};
    });
    add(Tints, [&](Figure& to, float&, std::size_t lane) {
        to.tint = multiplyTints(to.tint, in.tintOf(lane));
    });
    add(Hides, [&](Figure& to, float&, std::size_t lane) {
        to.flags |= static_cast<std::uint32_t>(in.hidden[lane]);
    });
    add(ShowsClip, [&](Figure& to, float&, std::size_t lane) {
        to.shown = std::max(to.shown, in.step[lane]);
    });
}

} // namespace

void BatchSampler::begin(const Pack& pack, Figures& figures) {
    m_pack = &pack;
    m_figures = &figures;
    m_bucketOf.resize(pack.playables().size());
}

void BatchSampler::finish() {
    for (; m_open > 0; --m_open) {
        Bucket& bucket = *m_buckets[m_open - 1];
        flush(bucket);
        m_bucketOf[static_cast<std::size_t>(bucket.playable)] = nullptr;
    }
}

BatchSampler::Bucket* BatchSampler::open(std::int32_t playable) {
    constexpr std::size_t mostBuckets = 512;
    if (m_open == mostBuckets) {
        finish();
    }
    if (m_open == m_buckets.size()) {
        m_buckets.push_back(std::make_unique<Bucket>());
    }
    Bucket* bucket = m_buckets[m_open++].get();
    bucket->playable = playable;
    m_bucketOf[static_cast<std::size_t>(playable)] = bucket;
    return bucket;
}

void BatchSampler::flush(Bucket& bucket) {
    if (bucket.count > 0) {
        const Node& root = *m_pack->playable(bucket.playable).root;
        Channels channels;
        sampleBatch(root, {bucket.times.data(), bucket.count}, channels);
        applyTags(root, {bucket.tags.data(), bucket.count}, channels);
        addToFigures(root, channels, {bucket.figures.data(), bucket.count}, *m_figures);
        bucket.count = 0;
    }
}

} // namespace ks::runtime
