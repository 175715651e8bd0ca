#pragma once

#include "project/model/project.h"
#include "project/support/error.h"

#include <unordered_set>

namespace ks {

// Each rule throws an Error without a place; within() adds the places on the way out.

template <class Place, class Rules>
void within(const Place& place, const Rules& rules) {
    try {
        rules();
    } catch (const Error& error) {
        throw Error(place(), error.message());
    }
}

/// `what` is a key of the project file, or a value's name that is marked for translation.
void requireRange(const char* what, double value, double least, double most);
void requireMagnitude(const char* what, double value);
void requireCount(const char* what, std::size_t count, int most);
void requireText(const QString& text);

QString placeNamed(const QString& kind, const QString& name);

/// Holds the items that `known` lacks to the rules.
template <class T>
void requireItems(const QString& kind, const std::vector<Shared<T>>& items,
                  const std::vector<Shared<T>>& known, void (*rules)(const T&)) {
    std::unordered_set<const T*> passed;
    for (const auto& item : known) {
        passed.insert(item.get());
    }
    for (const auto& item : items) {
        if (!passed.contains(item.get())) {
            within([&] { return placeNamed(kind, item->name); },
                   [&] {
                       requireText(item->name);
                       rules(*item);
                   });
        }
    }
}

/// The part of requireWithinLimits() that concerns skins and characters.
void requireCastWithinLimits(const Project& project, const Project& known);

} // namespace ks
