#pragma once

#include "engine/instance.h"

#include <functional>
#include <optional>

namespace ks::godot {

/// An argument's name, and its default if it has one.
struct Parameter {
    Parameter(const char* name) : name(name) {}
    Parameter(const char* name, const Variant& fallback) : name(name), fallback(fallback) {}

    const char* name;
    std::optional<Variant> fallback;
};

/// A function of ours as Godot calls it.
struct Method {
    std::string name;
    std::optional<Field> result;
    std::vector<Field> arguments;
    /// For the last arguments.
    std::vector<Variant> defaults;
    std::function<Variant(Instance&, const Variant*)> run;

    /// As an untyped script calls it, with arguments that must be checked.
    void callWithVariants(Instance& instance, std::span<const GDExtensionConstVariantPtr> given,
                          Variant& out, GDExtensionCallError& error) const;
    /// As a typed script or the engine calls it.
    void callWithPointers(Instance& instance, const GDExtensionConstTypePtr* given,
                          void* out) const;
};

template <class Value>
Field fieldOf() {
    Field field{.type = kTypeOf<Value>};
    if constexpr (requires { Value::Pointee::kName; }) {
        field.className = Value::Pointee::kName;
    } else if constexpr (std::same_as<Value, Error>) {
        field.className = "Error";
        field.usage |= usage::kEnum;
    } else if constexpr (std::same_as<Value, Variant>) {
        field.usage |= usage::kAnyType;
    }
    return field;
}

template <class Value>
Value argumentAs(const Variant& value) {
    if constexpr (Plain<Value>) {
        return value.as<Value>();
    } else if constexpr (std::same_as<Value, std::string>) {
        return value.text();
    } else {
        return Value(value);
    }
}

template <class Class, class Result, class... Arguments, class Function>
Method wrapFunction(Function function) {
    using Value = std::remove_cvref_t<Result>;
    Method method;
    method.arguments = {fieldOf<std::remove_cvref_t<Arguments>>()...};
    if constexpr (!std::is_void_v<Result>) {
        method.result = fieldOf<Value>();
    }
    method.run = [function](Instance& instance, const Variant* values) -> Variant {
        const auto call = [&]<std::size_t... Index>(std::index_sequence<Index...>) -> Value {
            return std::invoke(function, static_cast<Class&>(instance),
                               argumentAs<std::remove_cvref_t<Arguments>>(values[Index])...);
        };
        if constexpr (std::is_void_v<Result>) {
            call(std::index_sequence_for<Arguments...>());
            return {};
        } else {
            return call(std::index_sequence_for<Arguments...>());
        }
    };
    return method;
}

template <class Class, class Result, class... Arguments>
Method methodOf(Result (Class::*function)(Arguments...)) {
    return wrapFunction<Class, Result, Arguments...>(function);
}

template <class Class, class Result, class... Arguments>
Method methodOf(Result (Class::*function)(Arguments...) const) {
    return wrapFunction<Class, Result, Arguments...>(function);
}

template <class Class, class Result, class... Arguments>
Method methodOf(Result (*function)(Class&, Arguments...)) {
    return wrapFunction<Class, Result, Arguments...>(function);
}

/// For a lambda that captures nothing, and takes the instance first.
template <class Lambda>
    requires std::is_class_v<Lambda>
Method methodOf(Lambda lambda) {
    return methodOf(+lambda);
}

} // namespace ks::godot
