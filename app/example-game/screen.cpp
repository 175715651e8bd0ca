#include "screen.h"

#include <cmath>
#include <stdexcept>

namespace example {
namespace {

constexpr int kStartingZoom = 2;

void check(int sdlResult) {
    if (sdlResult != 0) {
        throw std::runtime_error(SDL_GetError());
    }
}

template <typename T>
T* made(T* sdlObject) {
    check(sdlObject == nullptr ? -1 : 0);
    return sdlObject;
}

} // namespace

Screen::Screen(const char* title, int width, int height)
    : m_window(made(SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     width * kStartingZoom, height * kStartingZoom,
                                     SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)),
               SDL_DestroyWindow),
      m_renderer(made(SDL_CreateRenderer(m_window.get(), -1, 0)), SDL_DestroyRenderer) {
    SDL_SetWindowMinimumSize(m_window.get(), width, height);
    SDL_RenderSetVSync(m_renderer.get(), 1);
    check(SDL_RenderSetLogicalSize(m_renderer.get(), width, height));
    check(SDL_RenderSetIntegerScale(m_renderer.get(), SDL_TRUE));
}

void Screen::upload(const ks_pack* pack) {
    m_pages.clear();
    for (int page = 0; page < ks_pack_count(pack, KS_KIND_PAGE); ++page) {
        int width = 0;
        int height = 0;
        ks_pack_page_size(pack, page, &width, &height);
        std::vector<Uint8> rgba(std::size_t{4} * width * height);
        const ks_result result =
            ks_pack_read_page(pack, page, KS_ALPHA_STRAIGHT, rgba.data(), rgba.size());
        if (result != KS_OK) {
            throw std::runtime_error(ks_result_text(result));
        }

        SDL_Texture* texture = made(SDL_CreateTexture(m_renderer.get(), SDL_PIXELFORMAT_RGBA32,
                                                      SDL_TEXTUREACCESS_STATIC, width, height));
        m_pages.emplace_back(texture, SDL_DestroyTexture);
        check(SDL_UpdateTexture(texture, nullptr, rgba.data(), 4 * width));
        check(SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND));
    }
}

void Screen::show(ks_world* world, std::span<const Camera> cameras) {
    draw(world, cameras);
    SDL_RenderPresent(m_renderer.get());
}

void Screen::save(ks_world* world, std::span<const Camera> cameras, const char* path) {
    draw(world, cameras);
    int width = 0;
    int height = 0;
    check(SDL_GetRendererOutputSize(m_renderer.get(), &width, &height));
    const Owned<SDL_Surface> picture(
        made(SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_BGR24)),
        SDL_FreeSurface);
    check(SDL_RenderReadPixels(m_renderer.get(), nullptr, picture->format->format, picture->pixels,
                               picture->pitch));
    check(SDL_SaveBMP(picture.get(), path));
}

void Screen::draw(ks_world* world, std::span<const Camera> cameras) {
    check(SDL_RenderClear(m_renderer.get()));
    for (const Camera& camera : cameras) {
        ks_view_settings settings = KS_VIEW_SETTINGS_INIT;
        settings.passes = camera.pass;
        settings.bounds = &camera.bounds;
        ks_view view{};
        ks_world_draw_view(world, &settings, &view);
        drawView(view, camera.bounds);
    }
}

void Screen::drawView(const ks_view& view, const ks_rect& bounds) {
    // The sprites lie on whole pixels, so the camera must too.
    const SDL_FPoint corner{std::round(bounds.left), std::round(bounds.top)};
    for (const ks_view_batch& batch : std::span(view.batches, view.batch_count)) {
        const int quads = static_cast<int>(batch.quad_count);
        for (int first = static_cast<int>(m_indices.size()) / 6 * 4; first < quads * 4;
             first += 4) {
            m_indices.insert(m_indices.end(),
                             {first, first + 1, first + 2, first, first + 2, first + 3});
        }
        m_corners.clear();
        for (const ks_quad& quad : std::span(view.quads + batch.first_quad, batch.quad_count)) {
            for (const ks_vertex& vertex : quad.corners) {
                m_corners.push_back({vertex.x - corner.x, vertex.y - corner.y});
            }
        }
        // SDL reads the colours and texture coordinates where they lie, in one call a batch.
        const ks_vertex* vertices = view.quads[batch.first_quad].corners;
        const auto* colors = reinterpret_cast<const SDL_Color*>(&vertices->color);
        constexpr int kStride = sizeof(ks_vertex);
        check(SDL_RenderGeometryRaw(m_renderer.get(), m_pages.at(batch.page).get(), &m_corners[0].x,
                                    sizeof(SDL_FPoint), colors, kStride, &vertices->u, kStride,
                                    quads * 4, m_indices.data(), quads * 6, sizeof(int)));
    }
}

} // namespace example
