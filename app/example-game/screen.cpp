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

std::vector<Uint8> readPage(const ks_pack* pack, int page, ks_alpha alpha, int width, int height) {
    std::vector<Uint8> rgba(std::size_t{4} * width * height);
    const ks_result result = ks_pack_read_page(pack, page, alpha, rgba.data(), rgba.size());
    if (result != KS_OK) {
        throw std::runtime_error(ks_result_text(result));
    }
    return rgba;
}

std::vector<Uint8> whitened(std::vector<Uint8> rgba) {
    for (std::size_t at = 0; at < rgba.size(); at += 4) {
        rgba[at] = rgba[at + 1] = rgba[at + 2] = 255;
    }
    return rgba;
}

/// Keeps that many 255ths of its red, green and blue.
SDL_Color dim(SDL_Color color, int share) {
    const auto part = [share](Uint8 value) { return static_cast<Uint8>(value * share / 255); };
    return {part(color.r), part(color.g), part(color.b), color.a};
}

SDL_BlendMode sdlModeOf(ks_blend blend) {
    switch (blend) {
    case KS_BLEND_ADD:
        return SDL_BLENDMODE_ADD;
    case KS_BLEND_MULTIPLY:
        return SDL_BLENDMODE_MUL;
    case KS_BLEND_SCREEN:
        return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR,
                                          SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ZERO,
                                          SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_ADD);
    case KS_BLEND_NORMAL:
        break;
    }
    return SDL_BLENDMODE_BLEND;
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
        const std::vector<Uint8> straight = readPage(pack, page, KS_ALPHA_STRAIGHT, width, height);
        m_pages.push_back({makeTexture(straight, width, height),
                           makeTexture(readPage(pack, page, KS_ALPHA_PREMULTIPLIED, width, height),
                                       width, height),
                           makeTexture(whitened(straight), width, height)});
        check(SDL_SetTextureBlendMode(m_pages.back().silhouette.get(), SDL_BLENDMODE_ADD));
    }
}

Screen::Owned<SDL_Texture> Screen::makeTexture(const std::vector<Uint8>& rgba, int width,
                                               int height) {
    Owned<SDL_Texture> texture(made(SDL_CreateTexture(m_renderer.get(), SDL_PIXELFORMAT_RGBA32,
                                                      SDL_TEXTUREACCESS_STATIC, width, height)),
                               SDL_DestroyTexture);
    check(SDL_UpdateTexture(texture.get(), nullptr, rgba.data(), 4 * width));
    return texture;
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
        drawBatch(view, batch, corner);
    }
}

void Screen::drawBatch(const ks_view& view, const ks_view_batch& batch, SDL_FPoint corner) {
    const Page& page = m_pages.at(batch.page);
    const bool premultiplies = batch.blend == KS_BLEND_MULTIPLY || batch.blend == KS_BLEND_SCREEN;
    SDL_Texture* texture = premultiplies ? page.premultiplied.get() : page.straight.get();
    if (SDL_SetTextureBlendMode(texture, sdlModeOf(batch.blend)) != 0) {
        // SDL's software renderer has no screen mode, and adding comes nearest to it.
        check(SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_ADD));
    }
    for (std::size_t index = batch.first_quad; index < batch.first_quad + batch.quad_count;
         ++index) {
        const ks_quad& quad = view.quads[index];
        const ks_color tint = quad.corners[0].color;
        const ks_color flash = view.sources[index].flash;
        // A flash dims the art, and then adds its silhouette in the flash's colour.
        const SDL_Color dimmed = dim({tint.r, tint.g, tint.b, tint.a}, 255 - flash.a);
        addQuad(quad, corner, premultiplies ? dim(dimmed, tint.a) : dimmed);
        if (flash.a != 0) {
            flush(texture);
            addQuad(quad, corner, dim({flash.r, flash.g, flash.b, tint.a}, flash.a));
            flush(page.silhouette.get());
        }
    }
    flush(texture);
}

void Screen::addQuad(const ks_quad& quad, SDL_FPoint corner, SDL_Color color) {
    const int first = static_cast<int>(m_vertices.size());
    m_indices.insert(m_indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    for (const ks_vertex& vertex : quad.corners) {
        m_vertices.push_back(
            {{vertex.x - corner.x, vertex.y - corner.y}, color, {vertex.u, vertex.v}});
    }
}

void Screen::flush(SDL_Texture* texture) {
    if (!m_vertices.empty()) {
        check(SDL_RenderGeometry(m_renderer.get(), texture, m_vertices.data(),
                                 static_cast<int>(m_vertices.size()), m_indices.data(),
                                 static_cast<int>(m_indices.size())));
    }
    m_vertices.clear();
    m_indices.clear();
}

} // namespace example
