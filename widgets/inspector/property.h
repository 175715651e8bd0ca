#pragma once

#include "editing/selection.h"

#include <functional>
#include <optional>
#include <vector>

namespace ks {

/// One value of what is picked.
template <class Value>
struct Property {
    /// Nothing if the picked things differ.
    std::function<std::optional<Value>()> get;
    std::function<void(Project&, Selection&, const Value&)> set;
};

/// The picked things of one type, from which properties are made that edit them all at once.
template <class Item>
struct Items {
    using Change = std::function<void(Item&)>;

    std::function<std::vector<const Item*>()> read;
    std::function<void(Project&, const Change&)> edit;

    template <class Value>
    Property<Value> property(std::function<Value(const Item&)> get,
                             std::function<void(Item&, const Value&)> set) const {
        return {[read = read, get = std::move(get)]() -> std::optional<Value> {
                    std::optional<Value> common;
                    for (const Item* item : read()) {
                        if (common && *common != get(*item)) {
                            return std::nullopt;
                        }
                        common = get(*item);
                    }
                    return common;
                },
                [edit = edit, set](Project& project, Selection&, const Value& value) {
                    edit(project, [&](Item& item) { set(item, value); });
                }};
    }

    /// A member as it is, or as the type that its control takes.
    template <class As = void, class Member>
    auto member(Member Item::* field) const {
        using Value = std::conditional_t<std::is_void_v<As>, Member, As>;
        return property<Value>(
            [field](const Item& item) { return static_cast<Value>(item.*field); },
            [field](Item& item, const Value& value) { item.*field = static_cast<Member>(value); });
    }

    /// One coordinate of a QPoint or QPointF.
    template <class Point>
    Property<double> coordinate(Point Item::* field, Axis axis) const {
        return property<double>(
            [field, axis](const Item& item) {
                return axis == Axis::X ? (item.*field).x() : (item.*field).y();
            },
            [field, axis](Item& item, double value) {
                (axis == Axis::X ? (item.*field).rx() : (item.*field).ry()) = value;
            });
    }
};

/// The same property, shown multiplied by `factor`.
inline Property<double> scaled(const Property<double>& property, double factor) {
    return {[property, factor] {
                const std::optional<double> value = property.get();
                return value ? std::optional(*value * factor) : std::nullopt;
            },
            [property, factor](Project& project, Selection& selection, double value) {
                property.set(project, selection, value / factor);
            }};
}

} // namespace ks
