#include "drawing/canvas.h"

#include "engine/quick_calls.h"
#include "objects/values.h"

#include <bit>

namespace ks::godot {
namespace {

/// The node's own children count from 0, and are drawn over these items.
constexpr std::int64_t kFirstDrawIndex = -(1 << 30);

/// The rendering server's default is the viewport's, whereas a node's is its parent's.
Variant filterOf(Variant node) {
    for (; node && node.call("is_class", "CanvasItem"); node = node.call("get_parent")) {
        if (Variant filter = node.call("get_texture_filter")) {
            return filter;
        }
    }
    return 0;
}

} // namespace

Canvas::Canvas(GDExtensionObjectPtr node) : m_node(node), m_own(quick::canvasItem(node)) {}

Canvas::~Canvas() {
    for (const Item& item : m_items) {
        singleton("RenderingServer").call("free_rid", item.rid);
    }
}

void Canvas::clear() {
    quick::clear(m_own);
    for (const Item& item : std::span(m_items).first(std::exchange(m_used, 0))) {
        quick::clear(item.rid);
    }
}

void Canvas::draw(const kinesprite::View& view, const LiveWorld& world, const Transform2D& toNode) {
    m_toNode = toNode;
    m_item = m_own;
    m_look = {};
    for (const ks_view_batch& batch : view.batches) {
        m_pack = &world.loaded(batch.pack);
        m_page = &m_pack->pages[static_cast<std::size_t>(batch.page)];
        for (std::size_t index = batch.first_quad; index < batch.first_quad + batch.quad_count;
             ++index) {
            drawInLooks(view.quads[index], view.sources[index].flash, batch.blend);
        }
    }
    resetTransform();
}

void Canvas::drawInLooks(const ks_quad& quad, ks_color flash, ks_blend blend) {
    const Color tint = colorOf(quad.corners[0].color);
    const std::uint32_t flashBits = flash.a != 0 ? std::bit_cast<std::uint32_t>(flash) : 0;
    if (blend == KS_BLEND_MULTIPLY) {
        drawQuad(quad, tint, {Look::Way::Multiply, flashBits});
    } else if (blend != KS_BLEND_NORMAL) {
        if (blend == KS_BLEND_SCREEN) {
            drawQuad(quad, tint, {Look::Way::Dim, flashBits});
        }
        drawQuad(quad, tint, {Look::Way::Add, flashBits});
    } else if (flash.a == 0) {
        drawQuad(quad, tint, {});
    } else {
        // Darkening the art and adding the flash, instead of mixing them, keeps the node's
        // material.
        const float strength = colorOf(flash).a;
        const float rest = 1 - strength;
        flash.a = 255;
        drawQuad(quad, {tint.r * rest, tint.g * rest, tint.b * rest, tint.a}, {});
        drawQuad(quad, {1, 1, 1, tint.a * strength},
                 {Look::Way::Add, std::bit_cast<std::uint32_t>(flash)});
    }
}

/// Godot batches rectangles, even turned ones, but gives each polygon a draw call of its own.
void Canvas::drawQuad(const ks_quad& quad, Color tint, Look look) {
    if (look != m_look) {
        beginItem(look);
    }
    const auto& [topLeft, topRight, bottomRight, bottomLeft] = quad.corners;
    const auto texel = [&](const ks_vertex& corner) {
        return Vector2{std::round(corner.u * m_page->size.x),
                       std::round(corner.v * m_page->size.y)};
    };
    const Rect2 region{texel(topLeft), texel(bottomRight) - texel(topLeft)};
    const Vector2 corner = m_toNode * Vector2{topLeft.x, topLeft.y};
    const Vector2 across = m_toNode.turned({topRight.x - topLeft.x, topRight.y - topLeft.y});
    const Vector2 down = m_toNode.turned({bottomLeft.x - topLeft.x, bottomLeft.y - topLeft.y});
    if (across.y == 0 && down.x == 0) {
        resetTransform();
        const Vector2 least = corner + Vector2{std::min(across.x, 0.F), std::min(down.y, 0.F)};
        quick::addTextureRegion(m_item, {least, across + down}, m_page->rid, region, tint);
    } else {
        quick::addTransform(m_item, {across / region.size.x, down / region.size.y, corner});
        m_isTransformed = true;
        quick::addTextureRegion(m_item, {{}, region.size}, m_page->rid, region, tint);
    }
}

void Canvas::resetTransform() {
    if (std::exchange(m_isTransformed, false)) {
        quick::addTransform(m_item, {});
    }
}

void Canvas::beginItem(Look look) {
    resetTransform();
    const Variant server = singleton("RenderingServer");
    if (m_used == 0) {
        const Variant node = Variant::ofObject(m_node);
        m_settings = {node.call("get_self_modulate"), node.call("get_light_mask"),
                      node.call("get_visibility_layer"), filterOf(node)};
    }
    if (m_used == m_items.size()) {
        const Rid made = server.call("canvas_item_create").as<Rid>();
        server.call("canvas_item_set_parent", made, m_own);
        server.call("canvas_item_set_draw_index", made,
                    kFirstDrawIndex + static_cast<std::int64_t>(m_used));
        m_items.push_back({made, {}});
    }
    Item& item = m_items[m_used++];
    const bool isPlain = look.way == Look::Way::Plain;
    server.call("canvas_item_set_use_parent_material", item.rid, isPlain);
    if (!isPlain) {
        Variant material = m_pack->materials.of(look);
        server.call("canvas_item_set_material", item.rid, material.call("get_rid"));
        item.material = std::move(material);
    }
    server.call("canvas_item_set_self_modulate", item.rid, m_settings.selfModulate);
    server.call("canvas_item_set_light_mask", item.rid, m_settings.lightMask);
    server.call("canvas_item_set_visibility_layer", item.rid, m_settings.visibilityLayer);
    server.call("canvas_item_set_default_texture_filter", item.rid, m_settings.filter);
    m_item = item.rid;
    m_look = look;
}

} // namespace ks::godot
