#include "engine/interface.h"

namespace ks::godot {
namespace {

Interface loaded{};

} // namespace

const Interface& api = loaded;

void loadInterface(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
    const auto load = [find]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(find(name));
    };
    loaded.library = library;
    load(loaded.printError, "print_error");
    load(loaded.printWarning, "print_warning");
    load(loaded.singleton, "global_get_singleton");
    load(loaded.loadHelp, "editor_help_load_xml_from_utf8_chars");
    load(loaded.copyVariant, "variant_new_copy");
    load(loaded.destroyVariant, "variant_destroy");
    load(loaded.constructVariant, "variant_construct");
    load(loaded.callVariant, "variant_call");
    load(loaded.getOfVariant, "variant_get");
    load(loaded.setOfVariant, "variant_set");
    load(loaded.typeOfVariant, "variant_get_type");
    load(loaded.isTrue, "variant_booleanize");
    load(loaded.canConvert, "variant_can_convert_strict");
    load(loaded.objectIdOfVariant, "variant_get_object_instance_id");
    load(loaded.newString, "string_new_with_utf8_chars");
    load(loaded.stringToUtf8, "string_to_utf8_chars");
    load(loaded.newName, "string_name_new_with_utf8_chars");
    load(loaded.byteAt, "packed_byte_array_operator_index");
    load(loaded.constantByteAt, "packed_byte_array_operator_index_const");
    load(loaded.constructObject, "classdb_construct_object2");
    load(loaded.objectOfId, "object_get_instance_from_id");
    load(loaded.setInstance, "object_set_instance");
    load(loaded.setBinding, "object_set_instance_binding");
    load(loaded.getBinding, "object_get_instance_binding");
    load(loaded.setReference, "ref_set_object");
    load(loaded.findMethod, "classdb_get_method_bind");
    load(loaded.callMethod, "object_method_bind_ptrcall");
    load(loaded.registerClass, "classdb_register_extension_class5");
    load(loaded.registerMethod, "classdb_register_extension_class_method");
    load(loaded.registerProperty, "classdb_register_extension_class_property");
    load(loaded.registerGroup, "classdb_register_extension_class_property_group");
    load(loaded.registerSignal, "classdb_register_extension_class_signal");
    load(loaded.registerConstant, "classdb_register_extension_class_integer_constant");
    load(loaded.unregisterClass, "classdb_unregister_extension_class");

    GDExtensionInterfaceGetVariantFromTypeConstructor toVariant = nullptr;
    GDExtensionInterfaceGetVariantToTypeConstructor fromVariant = nullptr;
    GDExtensionInterfaceGetVariantGetInternalPtrFunc insideVariant = nullptr;
    GDExtensionInterfaceVariantGetPtrDestructor destroy = nullptr;
    load(toVariant, "get_variant_from_type_constructor");
    load(fromVariant, "get_variant_to_type_constructor");
    load(insideVariant, "variant_get_ptr_internal_getter");
    load(destroy, "variant_get_ptr_destructor");
    for (std::size_t index = GDEXTENSION_VARIANT_TYPE_BOOL; index < loaded.types.size(); ++index) {
        const auto type = static_cast<Type>(index);
        loaded.types[index] = {toVariant(type), fromVariant(type), insideVariant(type),
                               destroy(type)};
    }
}

void pushError(const std::string& text) {
    api.printError(text.c_str(), "Kinesprite", "addons/kinesprite", 0, 0);
}

void pushWarning(const std::string& text) {
    api.printWarning(text.c_str(), "Kinesprite", "addons/kinesprite", 0, 0);
}

} // namespace ks::godot
