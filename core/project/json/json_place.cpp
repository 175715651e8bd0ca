#include "project/json/json_place.h"

#include "project/support/error.h"
#include "project/support/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace ks {

QString JsonPlace::path() const {
    if (!parent) {
        return {};
    }
    const QString before = parent->path();
    return key ? before + (before.isEmpty() ? "" : ".") + key
               : before + '[' + QString::number(index) + ']';
}

void JsonPlace::fail(const QString& cause) const {
    throw parent ? Error(path(), cause) : Error(cause);
}

void JsonPlace::expect(bool holds, const char* what) const {
    if (!holds) {
        const QString found = QString::fromStdString(value.dump()).left(40);
        fail(CoreText::tr("expected %1, but found %2").arg(what, found));
    }
}

void JsonPlace::expectList(std::size_t size, const char* what) const {
    expect(value.is_array() && value.size() == size, what);
}

std::optional<JsonPlace> JsonPlace::member(const char* name) const {
    expect(value.is_object(), "an object");
    if (const auto found = value.find(name); found != value.end() && !found->is_null()) {
        return JsonPlace{*found, this, name};
    }
    return std::nullopt;
}

JsonPlace JsonPlace::required(const char* name) const {
    const auto found = member(name);
    if (!found) {
        fail(CoreText::tr("\"%1\" is missing").arg(name));
    }
    return *found;
}

JsonPlace JsonPlace::item(std::size_t at) const {
    return {value[at], this, nullptr, at};
}

double JsonPlace::number() const {
    expect(value.is_number(), "a number");
    return value.get<double>();
}

int JsonPlace::integer() const {
    const double whole = number();
    expect(std::abs(whole) <= 1e9 && whole == std::trunc(whole), "a whole number within a billion");
    return static_cast<int>(whole);
}

QString JsonPlace::text() const {
    expect(value.is_string(), "a string");
    return QString::fromStdString(value.get_ref<const std::string&>());
}

std::size_t JsonPlace::choice(const QStringList& words) const {
    const auto found = std::ranges::find_if(words, [given = text()](const QString& word) {
        return word.compare(given, Qt::CaseInsensitive) == 0;
    });
    if (found == words.end()) {
        expect(false, qPrintable("one of " + words.join(", ")));
    }
    return static_cast<std::size_t>(found - words.begin());
}

std::size_t JsonPlace::choice(std::span<const char* const> words) const {
    return choice(QStringList(words.begin(), words.end()));
}

} // namespace ks
