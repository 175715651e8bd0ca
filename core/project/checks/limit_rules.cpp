#include "project/checks/limit_rules.h"

#include "project/support/text.h"
#include "runtime/limits.h"

namespace ks {

void requireRange(const char* what, double value, double least, double most) {
    if (!(value >= least && value <= most)) {
        throw Error(CoreText::tr("%1 is %2, but must be from %3 to %4")
                        .arg(CoreText::tr(what))
                        .arg(value, 0, 'g', 12)
                        .arg(least, 0, 'g', 12)
                        .arg(most, 0, 'g', 12));
    }
}

void requireMagnitude(const char* what, double value) {
    requireRange(what, value, -limits::kMagnitude, limits::kMagnitude);
}

void requireCount(const char* what, std::size_t count, int most) {
    requireRange(what, static_cast<double>(count), 0, most);
}

void requireText(const QString& text) {
    if (text.size() * 3 > limits::kNameBytes && text.toUtf8().size() > limits::kNameBytes) {
        throw Error(
            CoreText::tr("a name or value is longer than %n bytes", nullptr, limits::kNameBytes));
    }
    if (text.contains(QChar::Null)) {
        throw Error(CoreText::tr("a name or value holds a null character"));
    }
}

QString placeNamed(const QString& kind, const QString& name) {
    constexpr int kLongest = 60;
    return kind + " \"" + name.left(kLongest).remove(QChar::Null) + '"';
}

} // namespace ks
