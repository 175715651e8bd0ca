#include "engine/variant.h"

#include <cstring>

namespace ks::godot {
namespace {

std::vector<GDExtensionConstVariantPtr> pointersTo(std::span<const Variant> values) {
    std::vector<GDExtensionConstVariantPtr> pointers;
    for (const Variant& value : values) {
        pointers.push_back(&value);
    }
    return pointers;
}

/// Both kinds of text are one pointer in size.
Variant newText(Type type, void (*make)(void*, const char*), const char* text) {
    void* made = nullptr;
    make(static_cast<void*>(&made), text != nullptr ? text : "");
    Variant value = Variant::ofPointer(type, static_cast<void*>(&made));
    api.types[type].destroy(static_cast<void*>(&made));
    return value;
}

} // namespace

Variant::Variant(const char* text)
    : Variant(newText(GDEXTENSION_VARIANT_TYPE_STRING, api.newString, text)) {}

Variant Variant::ofPointer(Type type, const void* value) {
    if (value == nullptr) {
        return {};
    }
    if (type == GDEXTENSION_VARIANT_TYPE_NIL) {
        return *static_cast<const Variant*>(value);
    }
    Variant made;
    api.types[type].toVariant(&made, const_cast<void*>(value));
    return made;
}

Variant Variant::ofObject(GDExtensionObjectPtr object) {
    return ofPointer(GDEXTENSION_VARIANT_TYPE_OBJECT, static_cast<void*>(&object));
}

Variant Variant::construct(Type type, std::span<const Variant> arguments) {
    Variant made;
    GDExtensionCallError error{};
    api.constructVariant(type, &made, pointersTo(arguments).data(),
                         static_cast<std::int32_t>(arguments.size()), &error);
    return made;
}

GDExtensionObjectPtr Variant::object() const {
    return type() == GDEXTENSION_VARIANT_TYPE_OBJECT ? api.objectOfId(api.objectIdOfVariant(this))
                                                     : nullptr;
}

Variant Variant::convertedTo(Type wanted) const {
    if (type() == wanted) {
        return *this;
    }
    Variant converted = construct(wanted, {this, 1});
    return converted.type() == wanted ? converted : construct(wanted);
}

std::string Variant::text() const {
    const Variant string = convertedTo(GDEXTENSION_VARIANT_TYPE_STRING);
    const GDExtensionInt size = api.stringToUtf8(string.inside(), nullptr, 0);
    std::string utf8(static_cast<std::size_t>(size), '\0');
    api.stringToUtf8(string.inside(), utf8.data(), size);
    return utf8;
}

Variant Variant::operator[](const Variant& key) const {
    Variant value;
    GDExtensionBool found = 0;
    api.getOfVariant(this, &key, &value, &found);
    return found != 0 ? value : Variant();
}

void Variant::set(const Variant& key, const Variant& value) const {
    GDExtensionBool done = 0;
    api.setOfVariant(const_cast<Variant*>(this), &key, &value, &done);
}

Variant Variant::callWith(const char* method, std::span<const Variant> arguments) const {
    Variant result;
    GDExtensionCallError error{};
    api.callVariant(const_cast<Variant*>(this), Text::name(method).pointer(),
                    pointersTo(arguments).data(), static_cast<GDExtensionInt>(arguments.size()),
                    &result, &error);
    if (error.error != GDEXTENSION_CALL_OK) {
        pushError(std::string("Godot refused the add-on's call of ") + method + "().");
    }
    return result;
}

Dictionary dictionaryOf(std::initializer_list<std::pair<const char*, Variant>> entries) {
    Dictionary dictionary;
    for (const auto& [key, value] : entries) {
        dictionary.set(key, value);
    }
    return dictionary;
}

Bytes bytesOf(std::span<const std::byte> bytes) {
    Bytes array;
    if (!bytes.empty() && array.call("resize", bytes.size()).as<int>() == 0) {
        std::memcpy(api.byteAt(array.inside(), 0), bytes.data(), bytes.size());
    }
    return array;
}

std::span<const std::uint8_t> spanOf(const Bytes& bytes) {
    const auto size = static_cast<std::size_t>(bytes.size());
    return {size > 0 ? api.constantByteAt(bytes.inside(), 0) : nullptr, size};
}

Points pointsOf(std::span<const Vector2> points) {
    return Points(bytesOf(std::as_bytes(points)).call("to_vector2_array"));
}

Text Text::name(const std::string& text) {
    return Text(newText(GDEXTENSION_VARIANT_TYPE_STRING_NAME, api.newName, text.c_str()));
}

Variant singleton(const char* name) {
    return Variant::ofObject(api.singleton(Text::name(name).pointer()));
}

Variant instantiate(const char* className) {
    return singleton("ClassDB").call("instantiate", className);
}

bool isInEditor() {
    return static_cast<bool>(singleton("Engine").call("is_editor_hint"));
}

} // namespace ks::godot
