#include "engine/class_builder.h"

#include "engine/field_info.h"
#include "engine/instance_calls.h"

#include <algorithm>

namespace ks::godot {
namespace {

std::string element(const std::string& tag, const std::string& content,
                    const std::string& attributes = "") {
    return "<" + tag + attributes + ">" + content + "</" + tag + ">";
}

std::string attribute(const char* name, const std::string& value) {
    return std::string(" ") + name + "=\"" + value + "\"";
}

std::string escaped(const char* text) {
    return Variant(text).call("xml_escape").text();
}

std::string described(const char* tag, const std::string& name, const char* help) {
    return element(tag, element("description", escaped(help)), attribute("name", name));
}

void callWithVariants(void* method, GDExtensionClassInstancePtr instance,
                      const GDExtensionConstVariantPtr* arguments, GDExtensionInt count,
                      GDExtensionVariantPtr out, GDExtensionCallError* error) {
    static_cast<const Method*>(method)->callWithVariants(
        *static_cast<Instance*>(instance), {arguments, static_cast<std::size_t>(count)},
        *static_cast<Variant*>(out), *error);
}

void callWithPointers(void* method, GDExtensionClassInstancePtr instance,
                      const GDExtensionConstTypePtr* arguments, GDExtensionTypePtr out) {
    static_cast<const Method*>(method)->callWithPointers(*static_cast<Instance*>(instance),
                                                         arguments, out);
}

} // namespace

ClassBuilder::ClassBuilder(const char* name, const char* base, Make make)
    : m_name(name), m_base(base), m_make(make) {
    GDExtensionClassCreationInfo5 info = instanceCalls();
    info.is_exposed = 1;
    info.class_userdata = this;
    info.create_instance_func = [](void* builder, GDExtensionBool notifies) {
        return static_cast<ClassBuilder*>(builder)->create(notifies != 0);
    };
    info.get_virtual_call_data_func = [](void* builder, GDExtensionConstStringNamePtr method,
                                         std::uint32_t /*hash*/) -> void* {
        return static_cast<ClassBuilder*>(builder)->findOverride(
            Variant::ofPointer(GDEXTENSION_VARIANT_TYPE_STRING_NAME, method).text());
    };
    api.registerClass(api.library, Text::name(name).pointer(), Text::name(base).pointer(), &info);
}

ClassBuilder::~ClassBuilder() {
    api.unregisterClass(api.library, Text::name(m_name).pointer());
}

GDExtensionObjectPtr ClassBuilder::create(bool notifies) const {
    static constexpr GDExtensionInstanceBindingCallbacks kNoCallbacks{};
    GDExtensionObjectPtr object = api.constructObject(Text::name(m_base).pointer());
    Instance* instance = m_make(object);
    api.setInstance(object, Text::name(m_name).pointer(), instance);
    api.setBinding(object, api.library, instance, &kNoCallbacks);
    if (notifies) {
        // A Variant would count as the first reference to the object, and free it.
        const auto notice = static_cast<std::int64_t>(Notice::Created);
        const bool reversed = false;
        const std::array<GDExtensionConstTypePtr, 2> arguments{&notice, &reversed};
        api.callMethod(api.findMethod(Text::name("Object").pointer(),
                                      Text::name("notification").pointer(), 4023243586),
                       object, arguments.data(), nullptr);
    }
    return object;
}

Method* ClassBuilder::findOverride(const std::string& name) {
    const auto found = std::ranges::find(m_overrides, name, &Method::name);
    return found != m_overrides.end() ? &*found : nullptr;
}

void ClassBuilder::describe(const char* brief, const char* description) {
    m_description =
        element("brief_description", escaped(brief)) + element("description", escaped(description));
}

void ClassBuilder::addMethod(const std::string& name, Method method,
                             const std::vector<Parameter>& parameters, const char* help) {
    Method& kept = m_methods.emplace_back(std::move(method));
    for (std::size_t index = 0; index < kept.arguments.size(); ++index) {
        kept.arguments[index].name = parameters.at(index).name;
        if (parameters[index].fallback) {
            kept.defaults.push_back(*parameters[index].fallback);
        }
    }
    std::vector<GDExtensionVariantPtr> defaults;
    for (Variant& fallback : kept.defaults) {
        defaults.push_back(&fallback);
    }
    const Text methodName = Text::name(name);
    FieldInfos result(std::array{kept.result.value_or(Field{})});
    FieldInfos arguments(kept.arguments);
    std::vector<GDExtensionClassMethodArgumentMetadata> metadata(arguments.size());
    const GDExtensionClassMethodInfo info{.name = methodName.pointer(),
                                          .method_userdata = &kept,
                                          .call_func = callWithVariants,
                                          .ptrcall_func = callWithPointers,
                                          .method_flags = GDEXTENSION_METHOD_FLAGS_DEFAULT,
                                          .has_return_value = kept.result.has_value(),
                                          .return_value_info = result.data(),
                                          .argument_count = arguments.size(),
                                          .arguments_info = arguments.data(),
                                          .arguments_metadata = metadata.data(),
                                          .default_argument_count =
                                              static_cast<std::uint32_t>(defaults.size()),
                                          .default_arguments = defaults.data()};
    api.registerMethod(api.library, Text::name(m_name).pointer(), &info);
    m_methodHelp += described("method", name, help);
}

void ClassBuilder::addProperty(Field field, Method getter, Method setter, const char* help) {
    field.type = getter.result->type;
    field.className = getter.result->className;
    const std::string get = "get_" + field.name;
    const std::string set = "set_" + field.name;
    addMethod(get, std::move(getter), {}, "");
    addMethod(set, std::move(setter), {"value"}, "");
    api.registerProperty(api.library, Text::name(m_name).pointer(), FieldInfos({&field, 1}).data(),
                         Text::name(set).pointer(), Text::name(get).pointer());
    m_memberHelp +=
        element("member", escaped(help), attribute("name", field.name) + attribute("type", ""));
}

void ClassBuilder::group(const char* heading) const {
    api.registerGroup(api.library, Text::name(m_name).pointer(), Text::string(heading).pointer(),
                      Text::string("").pointer());
}

void ClassBuilder::signal(const char* name, const std::vector<Field>& arguments, const char* help) {
    FieldInfos infos(arguments);
    api.registerSignal(api.library, Text::name(m_name).pointer(), Text::name(name).pointer(),
                       infos.data(), infos.size());
    m_signalHelp += described("signal", name, help);
}

void ClassBuilder::constant(const char* enumeration, const char* name, std::int64_t value,
                            const char* help) {
    api.registerConstant(api.library, Text::name(m_name).pointer(),
                         Text::name(enumeration).pointer(), Text::name(name).pointer(), value, 0);
    m_constantHelp += element("constant", escaped(help),
                              attribute("name", name) + attribute("value", std::to_string(value)));
}

std::string ClassBuilder::help() const {
    return element("class",
                   m_description + element("methods", m_methodHelp) +
                       element("members", m_memberHelp) + element("signals", m_signalHelp) +
                       element("constants", m_constantHelp),
                   attribute("name", m_name) + attribute("inherits", m_base));
}

} // namespace ks::godot
