#include "engine/quick_calls.h"

#include "engine/variant.h"

namespace ks::godot::quick {
namespace {

struct {
    GDExtensionMethodBindPtr isInsideTree, frameSeconds, physicsFrameSeconds, isVisibleInTree,
        globalTransform, canvasItem, queueRedraw, clear, addTransform, addTextureRegion;
} found;

/// The hash is that of the method's signature in extension_api.json. Later versions honour it.
GDExtensionMethodBindPtr find(const char* className, const char* method, GDExtensionInt hash) {
    return api.findMethod(Text::name(className).pointer(), Text::name(method).pointer(), hash);
}

template <class Result>
Result get(GDExtensionMethodBindPtr method, GDExtensionObjectPtr object) {
    Result result{};
    api.callMethod(method, object, nullptr, &result);
    return result;
}

template <class... Arguments>
void render(GDExtensionMethodBindPtr method, const Arguments&... arguments) {
    const std::array<GDExtensionConstTypePtr, sizeof...(arguments)> pointers{&arguments...};
    // Godot names its servers only after it has loaded the add-on.
    static GDExtensionObjectPtr server = singleton("RenderingServer").object();
    api.callMethod(method, server, pointers.data(), nullptr);
}

} // namespace

void load() {
    found.isInsideTree = find("Node", "is_inside_tree", 36873697);
    found.frameSeconds = find("Node", "get_process_delta_time", 1740695150);
    found.physicsFrameSeconds = find("Node", "get_physics_process_delta_time", 1740695150);
    found.isVisibleInTree = find("CanvasItem", "is_visible_in_tree", 36873697);
    found.globalTransform = find("CanvasItem", "get_global_transform", 3814499831);
    found.canvasItem = find("CanvasItem", "get_canvas_item", 2944877500);
    found.queueRedraw = find("CanvasItem", "queue_redraw", 3218959716);
    found.clear = find("RenderingServer", "canvas_item_clear", 2722037293);
    found.addTransform = find("RenderingServer", "canvas_item_add_set_transform", 1246044741);
    found.addTextureRegion =
        find("RenderingServer", "canvas_item_add_texture_rect_region", 485157892);
}

bool isInsideTree(GDExtensionObjectPtr node) {
    return get<bool>(found.isInsideTree, node);
}

double frameSeconds(GDExtensionObjectPtr node) {
    return get<double>(found.frameSeconds, node);
}

double physicsFrameSeconds(GDExtensionObjectPtr node) {
    return get<double>(found.physicsFrameSeconds, node);
}

bool isVisibleInTree(GDExtensionObjectPtr item) {
    return get<bool>(found.isVisibleInTree, item);
}

Transform2D globalTransform(GDExtensionObjectPtr item) {
    return get<Transform2D>(found.globalTransform, item);
}

Rid canvasItem(GDExtensionObjectPtr item) {
    return get<Rid>(found.canvasItem, item);
}

void queueRedraw(GDExtensionObjectPtr item) {
    api.callMethod(found.queueRedraw, item, nullptr, nullptr);
}

void clear(Rid item) {
    render(found.clear, item);
}

void addTransform(Rid item, const Transform2D& transform) {
    render(found.addTransform, item, transform);
}

void addTextureRegion(Rid item, const Rect2& place, Rid texture, const Rect2& region,
                      const Color& tint) {
    const bool transposes = false;
    const bool clips = false;
    render(found.addTextureRegion, item, place, texture, region, tint, transposes, clips);
}

} // namespace ks::godot::quick
