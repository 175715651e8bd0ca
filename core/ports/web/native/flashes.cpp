#include <kinesprite/kinesprite.h>

#include <algorithm>

/// Writes each quad's flash once for each corner, so that a GPU can read it beside the vertices.
extern "C" [[clang::export_name("spreadFlashes")]] void
spreadFlashes(const ks_quad_source* sources, size_t count, ks_color* flashes) {
    for (size_t quad = 0; quad < count; ++quad) {
        std::fill_n(flashes + 4 * quad, 4, sources[quad].flash);
    }
}
