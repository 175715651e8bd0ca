#pragma once

#include <gdextension_interface.h>

#include <array>
#include <string>

namespace ks::godot {

using Type = GDExtensionVariantType;

/// Godot's C functions. It hands them to a library once, when it loads it.
struct Interface {
    GDExtensionClassLibraryPtr library;
    GDExtensionInterfacePrintError printError;
    GDExtensionInterfacePrintWarning printWarning;
    GDExtensionInterfaceGlobalGetSingleton singleton;
    GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars loadHelp;

    GDExtensionInterfaceVariantNewCopy copyVariant;
    GDExtensionInterfaceVariantDestroy destroyVariant;
    GDExtensionInterfaceVariantConstruct constructVariant;
    GDExtensionInterfaceVariantCall callVariant;
    GDExtensionInterfaceVariantGet getOfVariant;
    GDExtensionInterfaceVariantSet setOfVariant;
    GDExtensionInterfaceVariantGetType typeOfVariant;
    GDExtensionInterfaceVariantBooleanize isTrue;
    GDExtensionInterfaceVariantCanConvertStrict canConvert;
    GDExtensionInterfaceVariantGetObjectInstanceId objectIdOfVariant;
    GDExtensionInterfaceStringNewWithUtf8Chars newString;
    GDExtensionInterfaceStringToUtf8Chars stringToUtf8;
    GDExtensionInterfaceStringNameNewWithUtf8Chars newName;
    GDExtensionInterfacePackedByteArrayOperatorIndex byteAt;
    GDExtensionInterfacePackedByteArrayOperatorIndexConst constantByteAt;

    GDExtensionInterfaceClassdbConstructObject2 constructObject;
    GDExtensionInterfaceObjectGetInstanceFromId objectOfId;
    GDExtensionInterfaceObjectSetInstance setInstance;
    GDExtensionInterfaceObjectSetInstanceBinding setBinding;
    GDExtensionInterfaceObjectGetInstanceBinding getBinding;
    GDExtensionInterfaceRefSetObject setReference;
    GDExtensionInterfaceClassdbGetMethodBind findMethod;
    GDExtensionInterfaceObjectMethodBindPtrcall callMethod;

    GDExtensionInterfaceClassdbRegisterExtensionClass5 registerClass;
    GDExtensionInterfaceClassdbRegisterExtensionClassMethod registerMethod;
    GDExtensionInterfaceClassdbRegisterExtensionClassProperty registerProperty;
    GDExtensionInterfaceClassdbRegisterExtensionClassPropertyGroup registerGroup;
    GDExtensionInterfaceClassdbRegisterExtensionClassSignal registerSignal;
    GDExtensionInterfaceClassdbRegisterExtensionClassIntegerConstant registerConstant;
    GDExtensionInterfaceClassdbUnregisterExtensionClass unregisterClass;

    struct OfType {
        GDExtensionVariantFromTypeConstructorFunc toVariant;
        GDExtensionTypeFromVariantConstructorFunc fromVariant;
        GDExtensionVariantGetInternalPtrFunc insideVariant;
        /// Null for plain values.
        GDExtensionPtrDestructor destroy;
    };
    std::array<OfType, GDEXTENSION_VARIANT_TYPE_VARIANT_MAX> types;
};

extern const Interface& api;

void loadInterface(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);

/// These show in Godot's output and debugger, as push_error() and push_warning() do.
void pushError(const std::string& text);
void pushWarning(const std::string& text);

} // namespace ks::godot
