#pragma once

#include "engine/geometry.h"
#include "engine/interface.h"

#include <concepts>
#include <span>
#include <utility>
#include <vector>

namespace ks::godot {

/// The type of Variant that holds a C++ type. Nil stands for any.
template <class Value>
inline constexpr Type kTypeOf =
    std::integral<Value> || std::is_enum_v<Value> ? GDEXTENSION_VARIANT_TYPE_INT
    : std::floating_point<Value>                  ? GDEXTENSION_VARIANT_TYPE_FLOAT
                                                  : GDEXTENSION_VARIANT_TYPE_NIL;
template <>
inline constexpr Type kTypeOf<bool> = GDEXTENSION_VARIANT_TYPE_BOOL;
template <>
inline constexpr Type kTypeOf<std::string> = GDEXTENSION_VARIANT_TYPE_STRING;
template <>
inline constexpr Type kTypeOf<Vector2> = GDEXTENSION_VARIANT_TYPE_VECTOR2;
template <>
inline constexpr Type kTypeOf<Rect2> = GDEXTENSION_VARIANT_TYPE_RECT2;
template <>
inline constexpr Type kTypeOf<Color> = GDEXTENSION_VARIANT_TYPE_COLOR;
template <>
inline constexpr Type kTypeOf<Transform2D> = GDEXTENSION_VARIANT_TYPE_TRANSFORM2D;
template <>
inline constexpr Type kTypeOf<Rid> = GDEXTENSION_VARIANT_TYPE_RID;

template <class Value>
concept Plain =
    kTypeOf<Value> != GDEXTENSION_VARIANT_TYPE_NIL && std::is_trivially_copyable_v<Value>;

/// How Godot stores a plain value.
template <class Value>
using Stored = std::conditional_t<
    kTypeOf<Value> == GDEXTENSION_VARIANT_TYPE_INT, std::int64_t,
    std::conditional_t<kTypeOf<Value> == GDEXTENSION_VARIANT_TYPE_FLOAT, double, Value>>;

/// Any value of Godot's. Its methods are called by name, as a script calls them.
class Variant {
public:
    Variant() = default;
    Variant(const Variant& other) { api.copyVariant(this, &other); }
    Variant(Variant&& other) noexcept : m_bytes(std::exchange(other.m_bytes, {})) {}
    Variant& operator=(Variant other) noexcept {
        std::swap(m_bytes, other.m_bytes);
        return *this;
    }
    ~Variant() { api.destroyVariant(this); }

    template <Plain Value>
    Variant(Value value) {
        auto stored = static_cast<Stored<Value>>(value);
        api.types[kTypeOf<Value>].toVariant(this, &stored);
    }
    /// Null gives an empty string.
    Variant(const char* text);
    Variant(const std::string& text) : Variant(text.c_str()) {}

    /// Copies a value that Godot passes by pointer.
    static Variant ofPointer(Type type, const void* value);
    static Variant ofObject(GDExtensionObjectPtr object);
    static Variant construct(Type type, std::span<const Variant> arguments = {});

    Type type() const { return api.typeOfVariant(this); }
    /// As in a script's `if`, so a freed object is false.
    explicit operator bool() const { return api.isTrue(this) != 0; }
    /// Null unless it holds an object that still exists.
    GDExtensionObjectPtr object() const;
    /// What cannot be converted gives the type's default.
    Variant convertedTo(Type wanted) const;
    /// The value itself, which is valid as long as the Variant holds it.
    void* inside() const { return api.types[type()].insideVariant(const_cast<Variant*>(this)); }

    template <Plain Value>
    Value as() const {
        return static_cast<Value>(
            *static_cast<Stored<Value>*>(convertedTo(kTypeOf<Value>).inside()));
    }
    std::string text() const;

    template <class... Arguments>
    Variant call(const char* method, const Arguments&... arguments) const {
        return callWith(method, std::array<Variant, sizeof...(arguments)>{Variant(arguments)...});
    }
    Variant callWith(const char* method, std::span<const Variant> arguments) const;
    /// A property, an item or a key's value. Nil if there is none.
    Variant operator[](const Variant& key) const;
    void set(const Variant& key, const Variant& value) const;

private:
    alignas(8) std::array<std::uint8_t, 24> m_bytes{};
};

/// A Variant that always holds one type, so that a method's signature can name it.
template <Type Held>
struct Typed : Variant {
    Typed() : Variant(construct(Held)) {}
    explicit Typed(const Variant& value) : Variant(value.convertedTo(Held)) {}

    std::int64_t size() const { return call("size").template as<std::int64_t>(); }
    void append(const Variant& item) const { call("append", item); }
};
template <Type Held>
inline constexpr Type kTypeOf<Typed<Held>> = Held;

using Array = Typed<GDEXTENSION_VARIANT_TYPE_ARRAY>;
using Dictionary = Typed<GDEXTENSION_VARIANT_TYPE_DICTIONARY>;
using Bytes = Typed<GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY>;
using Strings = Typed<GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY>;
using Points = Typed<GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY>;

Dictionary dictionaryOf(std::initializer_list<std::pair<const char*, Variant>> entries);
Bytes bytesOf(std::span<const std::byte> bytes);
/// Valid as long as the array is unchanged.
std::span<const std::uint8_t> spanOf(const Bytes& bytes);
Points pointsOf(std::span<const Vector2> points);

/// A String or a StringName, for the C functions that take one.
class Text {
public:
    static Text string(const std::string& text) { return Text(Variant(text)); }
    static Text name(const std::string& text);

    void* pointer() const { return m_value.inside(); }

private:
    explicit Text(Variant value) : m_value(std::move(value)) {}

    Variant m_value;
};

Variant singleton(const char* name);
/// A new object of any class. Unless it counts references, something must free it.
Variant instantiate(const char* className);
bool isInEditor();

} // namespace ks::godot
