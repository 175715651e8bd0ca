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
#else
#define KS_INLINE inline
#define KS_NO_INLINE
#endif

namespace ks::runtime {

/// Starts bringing memory into the cache. Any address is allowed.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace ks::runtime
