#include "runtime/world/batch_sampler.h"

#include "runtime/play/sampler.h"

namespace ks::runtime {
namespace {

void addToFigures(const Node& root, const Channels& in, std::span<const std::uint64_t> targets,
                  Figures& figures) {
    Figure* items = figures.items.data();
    float* turns = figures.turns.data();
    const auto add = [&](unsigned traits, auto change) {
        if (root.has(traits)) {
            for (std::size_t lane = 0; lane < targets.size(); ++lane) {
                const auto index = static_cast<std::uint32_t>(targets[lane]);
                change(items[index], turns[index], lane);
            }
        }
    };
    const auto turn = [](const Figure& to, float& angle, float more) {
        const Vec flips = flipsOf(to.flags);
        angle += flips.x * flips.y * more;
    };
    add(Moves, [&](Figure& to, float&, std::size_t lane) {
        to.position += Vec{in.x[lane], in.y[lane]} * flipsOf(to.flags);
    });
    add(Turns,
        [&](Figure& to, float& angle, std::size_t lane) { turn(to, angle, in.turns[lane]); });
    add(Faces,
        [&](Figure& to, float& angle, std::size_t lane) { turn(to, angle, in.heading[lane]); });
    add(Scales, [&](Figure& to, float&, std::size_t lane) {
        to.scale = to.scale * Vec{in.scaleX[lane], in.scaleY[lane]};
    });
    add(Tints, [&](Figure& to, float&, std::size_t lane) {
        to.tint = multiplyTints(to.tint, in.tintOf(lane));
    });
    add(Hides, [&](Figure& to, float&, std::size_t lane) {
        to.flags |= static_cast<std::uint32_t>(in.hidden[lane]) * Hidden;
    });
    add(ShowsClip, [&](Figure& to, float&, std::size_t lane) {
        to.shown =
            std::max(to.shown, in.step[lane] | static_cast<std::int32_t>(targets[lane] >> 32U));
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
        addToFigures(root, channels, {bucket.targets.data(), bucket.count}, *m_figures);
        bucket.count = 0;
    }
}

} // namespace ks::runtime
