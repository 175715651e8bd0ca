#pragma once

#include "camera.h"

#include <SDL.h>
#include <kinesprite/kinesprite.h>

#include <memory>
#include <span>
#include <vector>

namespace example {

/// A window that shows a World: all that an engine has to write to show Kinesprite's sprites.
/// Its functions throw std::runtime_error when SDL fails.
class Screen {
public:
    /// The size is in the art's pixels. The window scales them by a whole number.
    Screen(const char* title, int width, int height);

    /// Makes a texture of each page. Do it again for every new pack.
    void upload(const ks_pack* pack);
    void show(ks_world* world, std::span<const Camera> cameras);
    /// Writes what `show` would show to a BMP file.
    void save(ks_world* world, std::span<const Camera> cameras, const char* path);

private:
    template <typename T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    void draw(ks_world* world, std::span<const Camera> cameras);
    void drawView(const ks_view& view, const ks_rect& bounds);

    Owned<SDL_Window> m_window;
    Owned<SDL_Renderer> m_renderer;
    std::vector<Owned<SDL_Texture>> m_pages;
    /// Two triangles for each quad of the longest batch so far.
    std::vector<int> m_indices;
    /// SDL has no camera, so these are the corners of one batch as it sees them.
    std::vector<SDL_FPoint> m_corners;
};

} // namespace example
