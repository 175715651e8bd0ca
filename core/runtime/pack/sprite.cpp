#include "runtime/pack/sprite.h"

namespace ks::runtime {

Sprite makeSprite(const Tables& tables, const Region& region, const FramePlacement& placement) {
    if (region.width == 0) {
        return {};
    }
    const PageRow& page = tables.pages[static_cast<std::size_t>(region.page)];
    const Vec pageSize = vecOf(page.width, page.height);
    const Vec size = vecOf(region.width, region.height);
    const Vec trim = vecOf(region.trimX, region.trimY);
    const Vec from = placement.apply(trim);
    const Vec to = placement.apply(trim + size);
    const Vec pixel = vecOf(region.x, region.y);
    return {from.x,
            from.y,
            to.x,
            to.y,
            pixel.x / pageSize.x,
            pixel.y / pageSize.y,
            (pixel.x + size.x) / pageSize.x,
            (pixel.y + size.y) / pageSize.y,
            region.page};
}

} // namespace ks::runtime
