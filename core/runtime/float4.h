#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <functional>

#if (defined(__SSE2__) || defined(_M_X64)) && !defined(KS_PLAIN_MATHS)
#include <emmintrin.h>
#define KS_HAS_SSE2
#endif

namespace ks::runtime {

/// Four floats worked on at once, for code that compilers do not vectorise by themselves.
struct Float4 {
#ifdef KS_HAS_SSE2
    __m128 parts;

    static Float4 of(float a, float b, float c, float d) { return {_mm_setr_ps(a, b, c, d)}; }
    /// Reads two floats and repeats them.
    static Float4 loadTwice(const void* pair) {
        const __m128i low = _mm_loadl_epi64(static_cast<const __m128i*>(pair));
        return {_mm_castsi128_ps(_mm_unpacklo_epi64(low, low))};
    }
    void storeFirstTwo(void* pair) const {
        _mm_storel_epi64(static_cast<__m128i*>(pair), _mm_castps_si128(parts));
    }
    Float4 operator+(Float4 other) const { return {_mm_add_ps(parts, other.parts)}; }
    Float4 operator*(Float4 other) const { return {_mm_mul_ps(parts, other.parts)}; }
    /// Parts A and B of this, then C and D of the other.
    template <int A, int B, int C, int D>
    Float4 pick(Float4 other) const {
        return {_mm_shuffle_ps(parts, other.parts, _MM_SHUFFLE(D, C, B, A))};
    }
    template <int A, int B, int C, int D>
    Float4 pick() const {
        const __m128i bits = _mm_castps_si128(parts);
        return {_mm_castsi128_ps(_mm_shuffle_epi32(bits, _MM_SHUFFLE(D, C, B, A)))};
    }
    Float4 operator-(Float4 other) const { return {_mm_sub_ps(parts, other.parts)}; }
    Float4 operator&(Float4 other) const { return {_mm_and_ps(parts, other.parts)}; }
    Float4 operator^(Float4 other) const { return {_mm_xor_ps(parts, other.parts)}; }
    bool operator==(Float4 other) const {
        return _mm_movemask_ps(_mm_cmpneq_ps(parts, other.parts)) == 0;
    }
    /// A bit for each part that is less than its counterpart, the first part's lowest.
    unsigned lessThan(Float4 other) const {
        return static_cast<unsigned>(_mm_movemask_ps(_mm_cmplt_ps(parts, other.parts)));
    }
#else
    std::array<float, 4> parts;

    static Float4 of(float a, float b, float c, float d) { return {{a, b, c, d}}; }
    static Float4 loadTwice(const void* pair) {
        std::array<float, 2> two;
        std::memcpy(two.data(), pair, sizeof two);
        return of(two[0], two[1], two[0], two[1]);
    }
    void storeFirstTwo(void* pair) const { std::memcpy(pair, parts.data(), 2 * sizeof(float)); }
    Float4 operator+(Float4 other) const {
        return of(parts[0] + other.parts[0], parts[1] + other.parts[1], parts[2] + other.parts[2],
                  parts[3] + other.parts[3]);
    }
    Float4 operator*(Float4 other) const {
        return of(parts[0] * other.parts[0], parts[1] * other.parts[1], parts[2] * other.parts[2],
                  parts[3] * other.parts[3]);
    }
    template <int A, int B, int C, int D>
    Float4 pick(Float4 other) const {
        return of(parts[A], parts[B], other.parts[C], other.parts[D]);
    }
    template <int A, int B, int C, int D>
    Float4 pick() const {
        return pick<A, B, C, D>(*this);
    }
    Float4 operator-(Float4 other) const {
        return of(parts[0] - other.parts[0], parts[1] - other.parts[1], parts[2] - other.parts[2],
                  parts[3] - other.parts[3]);
    }
    Float4 operator&(Float4 other) const { return withBitsOf(other, std::bit_and{}); }
    Float4 operator^(Float4 other) const { return withBitsOf(other, std::bit_xor{}); }
    unsigned lessThan(Float4 other) const {
        unsigned bits = 0;
        for (unsigned part = 0; part < 4; ++part) {
            bits |= (parts[part] < other.parts[part] ? 1U : 0U) << part;
        }
        return bits;
    }
    bool operator==(const Float4&) const = default;
    template <class Combine>
    Float4 withBitsOf(Float4 other, Combine combine) const {
        using Halves = std::array<std::uint64_t, 2>;
        const auto first = std::bit_cast<Halves>(parts);
        const auto second = std::bit_cast<Halves>(other.parts);
        return std::bit_cast<Float4>(
            Halves{combine(first[0], second[0]), combine(first[1], second[1])});
    }
#endif

    static Float4 load(const void* four) {
        Float4 loaded;
        std::memcpy(&loaded.parts, four, sizeof loaded.parts);
        return loaded;
    }
    void store(void* four) const { std::memcpy(four, &parts, sizeof parts); }

    template <int Part>
    Float4 spread() const {
        return pick<Part, Part, Part, Part>();
    }
    /// Negates each part whose counterpart is negative.
    Float4 timesSignsOf(Float4 other) const { return *this ^ (other & of(-0.F, -0.F, -0.F, -0.F)); }
    /// Its own bits where the mask has them set, and elsewhere the other's.
    Float4 mixed(Float4 mask, Float4 other) const { return other ^ ((*this ^ other) & mask); }
    /// Turns each of its two vectors a quarter turn clockwise.
    Float4 quarterTurned() const { return pick<1, 0, 3, 2>() ^ of(-0.F, 0, -0.F, 0); }
};

} // namespace ks::runtime
