#pragma once

#include "engine/method.h"

#include <list>

namespace ks::godot {

/// Registers one of our classes with Godot, along with its page in Godot's help. The class stays
/// registered for as long as this lives.
class ClassBuilder {
public:
    using Make = Instance* (*)(GDExtensionObjectPtr);

    ClassBuilder(const char* name, const char* base, Make make);
    ClassBuilder(const ClassBuilder&) = delete;
    ClassBuilder& operator=(const ClassBuilder&) = delete;
    ~ClassBuilder();

    void describe(const char* brief, const char* description);
    template <class Function>
    void method(const char* name, Function function, const std::vector<Parameter>& parameters,
                const char* help) {
        addMethod(name, methodOf(function), parameters, help);
    }
    /// One of the base class's virtual methods.
    template <class Function>
    void overrides(const char* name, Function function) {
        m_overrides.push_back(methodOf(function));
        m_overrides.back().name = name;
    }
    /// The property takes its type from the getter.
    template <class Getter, class Setter>
    void property(const Field& field, Getter getter, Setter setter, const char* help) {
        addProperty(field, methodOf(getter), methodOf(setter), help);
    }
    /// Gathers the properties that follow under a heading in the inspector, or under none.
    void group(const char* heading) const;
    void signal(const char* name, const std::vector<Field>& arguments, const char* help);
    void constant(const char* enumeration, const char* name, std::int64_t value, const char* help);

    /// As XML.
    std::string help() const;

private:
    void addMethod(const std::string& name, Method method, const std::vector<Parameter>& parameters,
                   const char* help);
    void addProperty(Field field, Method getter, Method setter, const char* help);
    GDExtensionObjectPtr create(bool notifies) const;
    Method* findOverride(const std::string& name);

    std::string m_name;
    std::string m_base;
    Make m_make;
    /// Godot keeps pointers to these.
    std::list<Method> m_methods, m_overrides;
    std::string m_description, m_methodHelp, m_memberHelp, m_signalHelp, m_constantHelp;
};

} // namespace ks::godot
