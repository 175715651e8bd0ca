#include "engine/method.h"

namespace ks::godot {
namespace {

bool fits(const Variant& value, const Field& field) {
    if (field.type == GDEXTENSION_VARIANT_TYPE_NIL) {
        return true;
    }
    if (field.type == GDEXTENSION_VARIANT_TYPE_OBJECT && value.object() != nullptr) {
        return static_cast<bool>(value.call("is_class", field.className));
    }
    return api.canConvert(value.type(), field.type) != 0;
}

} // namespace

void Method::callWithVariants(Instance& instance, std::span<const GDExtensionConstVariantPtr> given,
                              Variant& out, GDExtensionCallError& error) const {
    const std::size_t required = arguments.size() - defaults.size();
    if (given.size() > arguments.size()) {
        error = {GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, static_cast<int>(arguments.size())};
        return;
    }
    if (given.size() < required) {
        error = {GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, static_cast<int>(required)};
        return;
    }
    std::vector<Variant> values;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        values.push_back(index < given.size() ? *static_cast<const Variant*>(given[index])
                                              : defaults[index - required]);
        if (!fits(values.back(), arguments[index])) {
            error = {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, static_cast<int>(index),
                     static_cast<int>(arguments[index].type)};
            return;
        }
    }
    error.error = GDEXTENSION_CALL_OK;
    out = run(instance, values.data());
}

void Method::callWithPointers(Instance& instance, const GDExtensionConstTypePtr* given,
                              void* out) const {
    std::vector<Variant> values;
    for (const Field& argument : arguments) {
        values.push_back(Variant::ofPointer(argument.type, given[values.size()]));
    }
    Variant value = run(instance, values.data());
    if (!result) {
        return;
    }
    if (result->type == GDEXTENSION_VARIANT_TYPE_NIL) {
        *static_cast<Variant*>(out) = std::move(value);
    } else if (result->type == GDEXTENSION_VARIANT_TYPE_OBJECT) {
        api.setReference(out, value.object());
    } else {
        const Interface::OfType& type = api.types[result->type];
        if (type.destroy != nullptr) {
            type.destroy(out);
        }
        type.fromVariant(out, &value);
    }
}

} // namespace ks::godot
