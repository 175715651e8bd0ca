#pragma once

#include <array>
#include <cmath>
#include <cstring>

#if defined(__SSE2__) || defined(_M_X64)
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
    /// Negates each part whose counterpart is negative.
    Float4 timesSignsOf(Float4 other) const {
        return {_mm_xor_ps(parts, _mm_and_ps(other.parts, _mm_set1_ps(-0.F)))};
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
    Float4 timesSignsOf(Float4 other) const {
        const auto sign = [&](int part) { return std::copysign(1.F, other.parts[part]); };
        return *this * of(sign(0), sign(1), sign(2), sign(3));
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
    /// Turns each of its two vectors a quarter turn clockwise.
    Float4 quarterTurned() const { return pick<1, 0, 3, 2>().timesSignsOf(of(-1, 1, -1, 1)); }
};

} // namespace ks::runtime
