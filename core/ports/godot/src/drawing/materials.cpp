#include "drawing/materials.h"

#include "objects/values.h"

#include <bit>

namespace ks::godot {
namespace {

/// A fading flash asks for a new material on each frame.
constexpr std::size_t kMostMaterials = 1024;

std::string shaderCode(Look::Way way) {
    const bool adds = way == Look::Way::Add;
    const std::string result = adds ? "vec4(color, COLOR.a)"
                               : way == Look::Way::Dim
                                   ? "vec4(1.0 - color * COLOR.a, 1.0)"
                                   : "vec4(mix(vec3(1.0), color, COLOR.a), 1.0)";
    // A factor must not be lit, or its clear pixels would darken what is behind them.
    return std::string("shader_type canvas_item;\nrender_mode ") +
           (adds ? "blend_add" : "blend_mul, unshaded") +
           ";\nuniform vec4 flash : source_color;\n"
           "void fragment() {\n"
           "\tvec3 color = mix(COLOR.rgb, flash.rgb, flash.a);\n"
           "\tCOLOR = " +
           result + ";\n}\n";
}

} // namespace

Variant Materials::of(Look look) {
    const std::scoped_lock lock(m_mutex);
    if (m_materials.size() > kMostMaterials) {
        m_materials.clear();
    }
    Variant& material = m_materials[look];
    if (!material) {
        Variant& shader = m_shaders[look.way];
        if (!shader) {
            shader = instantiate("Shader");
            shader.set("code", shaderCode(look.way));
        }
        material = instantiate("ShaderMaterial");
        material.set("shader", shader);
        material.call("set_shader_parameter", "flash",
                      colorOf(std::bit_cast<ks_color>(look.flash)));
    }
    return material;
}

} // namespace ks::godot
