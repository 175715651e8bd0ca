#include "engine/instance_calls.h"

#include "engine/field_info.h"
#include "engine/method.h"

namespace ks::godot {
namespace {

Instance& instanceAt(GDExtensionClassInstancePtr instance) {
    return *static_cast<Instance*>(instance);
}

std::string textOfName(GDExtensionConstStringNamePtr name) {
    return Variant::ofPointer(GDEXTENSION_VARIANT_TYPE_STRING_NAME, name).text();
}

GDExtensionBool setOwn(GDExtensionClassInstancePtr instance, GDExtensionConstStringNamePtr name,
                       GDExtensionConstVariantPtr value) {
    return instanceAt(instance).setOwn(textOfName(name), *static_cast<const Variant*>(value));
}

GDExtensionBool getOwn(GDExtensionClassInstancePtr instance, GDExtensionConstStringNamePtr name,
                       GDExtensionVariantPtr value) {
    return instanceAt(instance).getOwn(textOfName(name), *static_cast<Variant*>(value));
}

const GDExtensionPropertyInfo* lendProperties(GDExtensionClassInstancePtr instance,
                                              std::uint32_t* count) {
    auto infos = std::make_shared<FieldInfos>(instanceAt(instance).ownProperties());
    instanceAt(instance).lentProperties = infos;
    *count = infos->size();
    return infos->data();
}

void takePropertiesBack(GDExtensionClassInstancePtr instance,
                        const GDExtensionPropertyInfo* /*list*/, std::uint32_t /*count*/) {
    instanceAt(instance).lentProperties.reset();
}

GDExtensionBool adjust(GDExtensionClassInstancePtr instance, GDExtensionPropertyInfo* info) {
    Field field{.name = textOfName(info->name), .usage = info->usage};
    instanceAt(instance).adjust(field);
    info->usage = field.usage;
    if (!field.hintText.empty()) {
        api.types[GDEXTENSION_VARIANT_TYPE_STRING].destroy(info->hint_string);
        api.newString(info->hint_string, field.hintText.c_str());
    }
    return 1;
}

void notify(GDExtensionClassInstancePtr instance, std::int32_t what, GDExtensionBool /*reversed*/) {
    instanceAt(instance).notify(static_cast<Notice>(what));
}

void callOverride(GDExtensionClassInstancePtr instance, GDExtensionConstStringNamePtr /*name*/,
                  void* method, const GDExtensionConstTypePtr* arguments, GDExtensionTypePtr out) {
    static_cast<const Method*>(method)->callWithPointers(instanceAt(instance), arguments, out);
}

void destroy(void* /*builder*/, GDExtensionClassInstancePtr instance) {
    delete &instanceAt(instance);
}

} // namespace

GDExtensionClassCreationInfo5 instanceCalls() {
    return {.set_func = setOwn,
            .get_func = getOwn,
            .get_property_list_func = lendProperties,
            .free_property_list_func = takePropertiesBack,
            .validate_property_func = adjust,
            .notification_func = notify,
            .free_instance_func = destroy,
            .call_virtual_with_data_func = callOverride};
}

} // namespace ks::godot
