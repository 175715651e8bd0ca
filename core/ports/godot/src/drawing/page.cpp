#include "drawing/page.h"

#include <algorithm>

namespace ks::godot {
namespace {

constexpr int kRgba8 = 5;

/// Godot filters with straight alpha, so a clear pixel needs its neighbour's colour, or else edges
/// turn dark. Image.fix_alpha_edges() would also change faint pixels.
void spreadColours(kinesprite::Page& page) {
    const auto at = [&](int x, int y) {
        return &page.rgba[(static_cast<std::size_t>(y) * page.width + x) * 4];
    };
    constexpr std::array<std::array<int, 2>, 8> kNearestFirst{
        {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    for (int y = 0; y < page.height; ++y) {
        for (int x = 0; x < page.width; ++x) {
            if (at(x, y)[3] != 0) {
                continue;
            }
            for (const auto [right, down] : kNearestFirst) {
                const std::uint8_t* near = at(std::clamp(x + right, 0, page.width - 1),
                                              std::clamp(y + down, 0, page.height - 1));
                if (near[3] != 0) {
                    std::copy_n(near, 3, at(x, y));
                    break;
                }
            }
        }
    }
}

} // namespace

Page::Page(kinesprite::Page pixels)
    : size{static_cast<float>(pixels.width), static_cast<float>(pixels.height)} {
    spreadColours(pixels);
    const Variant image = instantiate("Image");
    image.call("set_data", pixels.width, pixels.height, false, kRgba8,
               bytesOf(std::as_bytes(std::span(pixels.rgba))));
    texture = instantiate("ImageTexture");
    texture.call("set_image", image);
    rid = texture.call("get_rid").as<Rid>();
}

} // namespace ks::godot
