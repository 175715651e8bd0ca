#pragma once

#include <QStringList>
#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <span>

namespace ks {

/// A value in a JSON document that knows the way to itself, so that each Error it throws can say
/// where the fault is. It must not outlive its parent.
struct JsonPlace {
    const nlohmann::json& value;
    const JsonPlace* parent = nullptr;
    /// Null within a list.
    const char* key = nullptr;
    std::size_t index = 0;

    /// Such as "clips[2].steps[0].duration".
    QString path() const;
    [[noreturn]] void fail(const QString& cause) const;
    /// Unless `holds`, fails with "expected `what`".
    void expect(bool holds, const char* what) const;
    void expectList(std::size_t size, const char* what) const;

    /// A null counts as left out.
    std::optional<JsonPlace> member(const char* name) const;
    JsonPlace required(const char* name) const;
    JsonPlace item(std::size_t at) const;

    double number() const;
    /// Small enough that adding two of them cannot overflow.
    int integer() const;
    QString text() const;
    /// Which of the words the value is, in any letter case.
    std::size_t choice(const QStringList& words) const;
    std::size_t choice(std::span<const char* const> words) const;
};

} // namespace ks
