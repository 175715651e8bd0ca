#include "runtime/world/batch_sampler.h"

namespace ks::runtime {

void BatchSampler::begin(const Pack& pack, Effect* effects) {
    m_pack = &pack;
    m_effects = effects;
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
    sampleBatch(*m_pack->playable(bucket.playable).root, {bucket.times.data(), bucket.count},
                bucket.targets.data(), m_effects);
    bucket.count = 0;
}

} // namespace ks::runtime
