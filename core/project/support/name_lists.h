#pragma once

#include "project/support/text.h"

#include <QStringList>

namespace ks {

/// Of a project's clips, skins or the like.
template <class Things>
QStringList namesOf(const Things& things) {
    QStringList names;
    for (const auto& thing : things) {
        names.append(thing->name);
    }
    return names;
}

/// For an error that says what there is to choose from. It names only the first few dozen.
inline QString listOfChoices(QStringList names) {
    constexpr int kMostListed = 30;
    if (names.size() > kMostListed) {
        names = names.first(kMostListed) << "...";
    }
    return names.isEmpty() ? CoreText::tr("none") : names.join(", ");
}

} // namespace ks
