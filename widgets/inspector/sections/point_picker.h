#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/inspector/section.h"

namespace ks {

/// A list that chooses one of a node's waypoints or keys. That is no edit.
inline QWidget* pointPicker(Section& section, const FieldName& field,
                            const std::function<int()>& count, const std::function<int()>& current,
                            Selection& (Selection::*pick)(Id, int)) {
    auto* box = new ChoiceBox(field.name, field.label);
    QObject::connect(box, &QComboBox::activated, &section, [&section, pick](int chosen) {
        Selection selection = section.picked().selection;
        section.context().document().setSelection(
            (selection.*pick)(section.picked().nodes.back()->id, chosen));
    });
    section.onRefresh([box, count, current] {
        if (const int points = count(); box->count() != points) {
            box->clear();
            for (int row = 1; row <= points; ++row) {
                box->addItem(Section::tr("%1 of %2").arg(row).arg(points));
            }
        }
        box->setCurrentIndex(current());
    });
    return box;
}

} // namespace ks
