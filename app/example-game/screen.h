#pragma once

#include <SDL.h>
#include <kinesprite/kinesprite.h>

#include <memory>
#include <vector>

namespace example {

/// A window that shows draw lists: all that an engine has to write to show Kinesprite's sprites.
/// Its functions throw std::runtime_error when SDL fails.
class Screen {
public:
    /// The size is in the art's pixels. The window scales them by a whole number.
    Screen(const char* title, int width, int height);

    /// Makes a texture of each page. Do it again for every new pack.
    void upload(const ks_pack* pack);
    void show(const ks_draw_list& list);
    /// Writes what `show` would show to a BMP file.
    void save(const ks_draw_list& list, const char* path);

private:
    template <typename T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    void draw(const ks_draw_list& list);

    Owned<SDL_Window> m_window;
    Owned<SDL_Renderer> m_renderer;
    std::vector<Owned<SDL_Texture>> m_pages;
    /// Two triangles for each quad of the longest batch so far.
    std::vector<int> m_indices;
};

} // namespace example
