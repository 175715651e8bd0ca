#include "nodes/last_place.h"

#include <algorithm>

namespace ks::godot {
namespace {

Variant frameNow() {
    return singleton("Engine").call("get_process_frames");
}

Color product(const Variant& first, const Variant& second) {
    const auto one = first.as<Color>();
    const auto other = second.as<Color>();
    return {one.r * other.r, one.g * other.g, one.b * other.b, one.a * other.a};
}

bool stays(const Variant& node) {
    if (!node || !node.call("is_inside_tree")) {
        return false;
    }
    const Variant parent = node.call("get_parent");
    return !node.call("is_queued_for_deletion") && (!parent || stays(parent));
}

} // namespace

LastPlace::LastPlace(const Variant& node)
    : m_frame(frameNow()), m_transform(node.call("get_global_transform")),
      m_material(node["material"]), m_lightMask(node["light_mask"]),
      m_visibilityLayer(node["visibility_layer"]) {
    const Variant scene = node.call("get_tree").call("get_current_scene");
    Host host{.node = node, .modulate = node["self_modulate"], .filter = 0, .processMode = 0};
    while (host.node.object() != scene.object() && !host.node.call("is_class", "Viewport") &&
           !host.node.call("is_class", "CanvasLayer")) {
        const Variant below = std::exchange(host.node, host.node.call("get_parent"));
        host.childIndex = below.call("get_index", true).as<std::int64_t>();
        host.processMode = host.processMode ? host.processMode : below["process_mode"];
        if (below.call("is_class", "CanvasItem")) {
            host.modulate = product(host.modulate, below["modulate"]);
            host.zIndex += below["z_index"].as<std::int64_t>();
            host.filter = host.filter ? host.filter : below["texture_filter"];
        }
        m_hosts.push_back(host);
    }
}

void LastPlace::giveTo(const Variant& heir) const {
    const auto host = std::ranges::find_if(m_hosts, stays, &Host::node);
    if (host != m_hosts.end() && frameNow().as<std::int64_t>() - m_frame.as<std::int64_t>() <= 1) {
        heir.set("modulate", host->modulate);
        heir.set("z_index", host->zIndex);
        heir.set("texture_filter", host->filter);
        heir.set("process_mode", host->processMode);
        heir.set("material", m_material);
        heir.set("light_mask", m_lightMask);
        heir.set("visibility_layer", m_visibilityLayer);
        host->node.call("add_child", heir);
    }
    if (!heir.call("is_inside_tree")) {
        heir.call("free");
        return;
    }
    heir.call("set_global_transform", m_transform);
    const auto last = host->node.call("get_child_count").as<std::int64_t>() - 1;
    host->node.call("move_child", heir, std::min(host->childIndex, last));
}

} // namespace ks::godot
