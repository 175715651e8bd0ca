#include "formats/import/atlases/value.h"

#include "formats/import/atlases/atlas.h"

#include <algorithm>

namespace ks::art {

const Value& Value::operator[](QStringView name) const {
    static const Value absent;
    const auto found =
        std::ranges::find_if(items, [&](const Value& item) { return item.key == name; });
    return found == items.end() ? absent : *found;
}

double Value::number(const QString& name, std::optional<double> fallback) const {
    const Value& member = (*this)[name];
    if (!member.isPresent() && fallback) {
        return *fallback;
    }
    return numberIn(member.text, name);
}

int Value::pixels(const QString& name, std::optional<int> fallback) const {
    return wholePixels(number(name, fallback));
}

bool Value::flag(QStringView name) const {
    const QString word = (*this)[name].text.trimmed().toLower();
    return word == u"true" || word == u"1" || word == u"yes";
}

} // namespace ks::art
