#pragma once

#include "engine/variant.h"

#include <memory>

namespace ks::godot {

/// What Godot tells its objects, by its own numbers.
enum class Notice : std::int32_t {
    Created = 0,
    Dying = 1,
    EnteredTree = 10,
    LeavingTree = 11,
    Frame = 25,
    PhysicsFrame = 26,
    Draw = 30,
    Moved = 2000,
    Teleported = 2001,
};

/// The members of Godot's Error that the add-on gives.
enum class Error : std::int32_t {
    Ok = 0,
    Unavailable = 2,
    OutOfMemory = 6,
    FileNotFound = 7,
    FileUnrecognized = 15,
    FileCorrupt = 16,
    InvalidParameter = 31,
    DoesNotExist = 33,
};

enum class Hint : std::uint32_t { None, Range, Choice, Suggestion, Flags = 6, Resource = 17 };

namespace usage {
inline constexpr std::uint32_t kNone = 0, kStored = 2, kShown = 4, kDefault = kStored | kShown,
                               kEnum = 1U << 16U, kAnyType = 1U << 17U;
}

/// For add_child(). Such a child is left out of the scene dock and of get_children().
inline constexpr int kInternalBack = 2;

/// Describes a property, an argument or a result.
struct Field {
    std::string name;
    Type type = GDEXTENSION_VARIANT_TYPE_NIL;
    Hint hint = Hint::None;
    std::string hintText;
    std::uint32_t usage = usage::kDefault;
    std::string className;
};

/// Our part of one of Godot's objects. The object owns it.
class Instance {
public:
    explicit Instance(GDExtensionObjectPtr object) : m_object(object) {}
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;
    virtual ~Instance() = default;

    GDExtensionObjectPtr object() const { return m_object; }
    Variant self() const { return Variant::ofObject(m_object); }

    virtual void notify(Notice /*notice*/) {}
    /// Properties beyond those of its class. The two accessors return false for any other name.
    virtual std::vector<Field> ownProperties() { return {}; }
    virtual bool setOwn(const std::string& /*name*/, const Variant& /*value*/) { return false; }
    virtual bool getOwn(const std::string& /*name*/, Variant& /*value*/) { return false; }
    /// May change the hint's text and the usage of any property.
    virtual void adjust(Field& /*property*/) {}

    /// Keeps the list of its own properties while Godot reads it.
    std::shared_ptr<void> lentProperties;

private:
    GDExtensionObjectPtr m_object;
};

/// Null unless the value is a living object of that class of ours.
template <class Class>
Class* instanceIn(const Variant& value) {
    GDExtensionObjectPtr object = value.object();
    void* binding = object != nullptr ? api.getBinding(object, api.library, nullptr) : nullptr;
    return dynamic_cast<Class*>(static_cast<Instance*>(binding));
}

/// Keeps an object of one of our classes that count references alive, or is null.
template <class Class>
class Ref : public Variant {
public:
    using Pointee = Class;

    Ref() = default;
    explicit Ref(const Variant& value) : m_instance(instanceIn<Class>(value)) {
        Variant::operator=(m_instance != nullptr ? value : Variant());
    }
    Ref(const Ref&) = default;
    Ref& operator=(const Ref&) = default;
    ~Ref() = default;

    static Ref make() { return Ref(instantiate(Class::kName)); }

    Class* get() const { return m_instance; }
    Class* operator->() const { return m_instance; }
    explicit operator bool() const { return m_instance != nullptr; }

private:
    Class* m_instance = nullptr;
};
template <class Class>
inline constexpr Type kTypeOf<Ref<Class>> = GDEXTENSION_VARIANT_TYPE_OBJECT;

} // namespace ks::godot
