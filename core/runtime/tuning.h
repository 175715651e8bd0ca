#pragma once

#include <cstddef>
#include <cstdlib>

/// Compiles a function and all that it calls twice, and uses AVX2 where the processor has it.
/// Both versions round alike, so results do not depend on the machine.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(KS_SANITIZED) &&  \
    !defined(KS_PLAIN_MATHS)
#define KS_WIDE __attribute__((target_clones("avx2", "default"), flatten))
#else
#define KS_WIDE
#endif

#ifdef __GNUC__
#define KS_INLINE inline __attribute__((always_inline))
#define KS_NO_INLINE __attribute__((noinline))
#define KS_INLINE_LAMBDA __attribute__((always_inline))
#else
#define KS_INLINE inline
#define KS_NO_INLINE
#define KS_INLINE_LAMBDA
#endif

namespace ks::runtime {

/// Starts bringing memory into the cache. Any address is allowed. A function that only
/// prefetches must be KS_INLINE, or GCC drops the calls to it as having no effect.
KS_INLINE void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// For objects that may span several cache lines. Null is passed over, because some
/// processors search the page tables for it every time.
template <class Object>
KS_INLINE void prefetchWhole(const Object* first, std::size_t count = 1) {
    constexpr std::size_t line = 64;
    if (first != nullptr) {
        const auto* bytes = reinterpret_cast<const char*>(first);
        for (std::size_t offset = 0; offset < count * sizeof(Object); offset += line) {
            prefetch(bytes + offset);
        }
        prefetch(bytes + count * sizeof(Object) - 1);
    }
}

} // namespace ks::runtime
