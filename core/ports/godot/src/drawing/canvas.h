#pragma once

#include "drawing/materials.h"
#include "objects/live_world.h"

namespace ks::godot {

/// Draws quads for a node. Godot gives a canvas item only one material, so each change of look goes
/// on in a further item, which is a hidden child of the node's own.
class Canvas {
public:
    explicit Canvas(GDExtensionObjectPtr node);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    /// Takes away all that has been drawn on the node, by anyone.
    void clear();
    void draw(const kinesprite::View& view, const LiveWorld& world, const Transform2D& toNode);
    /// Whether it has items that follow the node's properties only when they are drawn again.
    bool usesFurtherItems() const { return m_used > 0; }

private:
    struct Item {
        Rid rid;
        Variant material;
    };

    /// What an item does not inherit from its parent.
    struct NodeSettings {
        Variant selfModulate, lightMask, visibilityLayer, filter;
    };

    void drawInLooks(const ks_quad& quad, ks_color flash, ks_blend blend);
    void drawQuad(const ks_quad& quad, Color tint, Look look);
    void beginItem(Look look);
    void resetTransform();

    GDExtensionObjectPtr m_node;
    Rid m_own;
    std::vector<Item> m_items;
    std::size_t m_used = 0;

    // These hold only during a draw.
    Transform2D m_toNode;
    LoadedPack* m_pack = nullptr;
    const Page* m_page = nullptr;
    NodeSettings m_settings;
    Rid m_item;
    Look m_look;
    bool m_isTransformed = false;
};

} // namespace ks::godot
