#pragma once

#include "engine/instance.h"

#include <deque>

namespace ks::godot {

/// Fields in the form that Godot's C functions take, with the texts that they point to.
class FieldInfos {
public:
    explicit FieldInfos(std::span<const Field> fields) {
        for (const Field& field : fields) {
            m_infos.push_back({field.type, keep(Text::name(field.name)),
                               keep(Text::name(field.className)),
                               static_cast<std::uint32_t>(field.hint),
                               keep(Text::string(field.hintText)), field.usage});
        }
    }

    GDExtensionPropertyInfo* data() { return m_infos.data(); }
    std::uint32_t size() const { return static_cast<std::uint32_t>(m_infos.size()); }

private:
    void* keep(Text text) { return m_texts.emplace_back(std::move(text)).pointer(); }

    std::deque<Text> m_texts;
    std::vector<GDExtensionPropertyInfo> m_infos;
};

} // namespace ks::godot
