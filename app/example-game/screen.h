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

    /// Makes the textures of each page. Do it again for every new pack.
    void upload(const ks_pack* pack);
    void show(ks_world* world, std::span<const Camera> cameras);
    /// Writes what `show` would show to a BMP file.
    void save(ks_world* world, std::span<const Camera> cameras, const char* path);

private:
    template <typename T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    /// SDL has no shaders, so the page comes in each form that a blend mode or a flash needs.
    struct Page {
        Owned<SDL_Texture> straight;
        Owned<SDL_Texture> premultiplied;
        /// White, with the art's alpha.
        Owned<SDL_Texture> silhouette;
    };

    Owned<SDL_Texture> makeTexture(const std::vector<Uint8>& rgba, int width, int height);
    void draw(ks_world* world, std::span<const Camera> cameras);
    void drawView(const ks_view& view, const ks_rect& bounds);
    void drawBatch(const ks_view& view, const ks_view_batch& batch, SDL_FPoint corner);
    void addQuad(const ks_quad& quad, SDL_FPoint corner, SDL_Color color);
    /// Draws the quads that were added, in one call.
    void flush(SDL_Texture* texture);

    Owned<SDL_Window> m_window;
    Owned<SDL_Renderer> m_renderer;
    std::vector<Page> m_pages;
    /// Two triangles for each quad.
    std::vector<int> m_indices;
    /// SDL has no camera, so these are the corners of the quads as it sees them.
    std::vector<SDL_Vertex> m_vertices;
};

} // namespace example
