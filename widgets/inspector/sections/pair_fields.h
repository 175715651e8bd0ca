#pragma once

#include "widgets/inspector/section.h"

#include <QHBoxLayout>

namespace ks {

/// The x and y of a Pair, side by side. Their object names end in "X" and "Y".
template <class Item, class Owner>
QWidget* pairFields(Section& section, const FieldName& field, const Items<Item>& items,
                    Pair Owner::* member, NumberFormat format) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(4);
    for (const auto axis : {&Pair::x, &Pair::y}) {
        format.caption = axis == &Pair::x ? "x" : "y";
        row->addWidget(section.number(
            {field.name + format.caption.toUpper(), field.label + ' ' + format.caption},
            items.template property<double>(
                [member, axis](const Item& item) { return item.*member.*axis; },
                [member, axis](Item& item, double value) { item.*member.*axis = value; }),
            format));
    }
    return holder;
}

} // namespace ks
