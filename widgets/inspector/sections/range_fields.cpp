#include "widgets/inspector/sections/range_fields.h"

#include "widgets/inspector/range_slider.h"

#include <QGridLayout>

namespace ks {
namespace {

constexpr Ticks kRangeTimeStep = milliseconds(10);

/// One end, which pushes the other along.
template <class Value>
Property<Value> endOf(const Property<Range<Value>>& range, bool most) {
    return {[range, most] {
                const std::optional<Range<Value>> now = range.get();
                return now ? std::optional(most ? now->most : now->least) : std::nullopt;
            },
            [range, most](Project& project, Selection& selection, Value value) {
                const Range<Value> now = range.get().value_or(Range<Value>{value, value});
                range.set(project, selection,
                          most ? Range<Value>{std::min(now.least, value), value}
                               : Range<Value>{value, std::max(now.most, value)});
            }};
}

/// While a field is dragged, its edits start from the range as it was, so that an end that was
/// pushed along comes back.
template <class Value>
Property<Range<Value>> heldDuringDrags(Section& section, const Property<Range<Value>>& range) {
    const auto held = std::make_shared<std::optional<Range<Value>>>();
    section.onRefresh([&document = section.context().document(), range, held] {
        if (!document.isInGesture()) {
            *held = range.get();
        }
    });
    return {[held] { return *held; }, range.set};
}

/// `makeField` makes the field of one end. The slider counts in `unit`s of the value.
template <class Value, class MakeField>
QWidget* rangeFields(Section& section, const FieldName& field, const Property<Range<Value>>& range,
                     const MakeField& makeField, const RangeSlider::Scale& scale, Value unit) {
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(1);
    const Property<Range<Value>> held = heldDuringDrags(section, range);
    for (const bool most : {false, true}) {
        const QString label = most ? Section::tr("%1: most") : Section::tr("%1: least");
        grid->addWidget(makeField({field.name + (most ? "Most" : "Least"), label.arg(field.label)},
                                  {endOf(range, most).get, endOf(held, most).set}),
                        0, most ? 1 : 0);
    }
    auto* slider = new RangeSlider(
        section.context().document(), Section::tr("Set %1").arg(field.label), scale,
        [range, unit](Project& project, Selection& selection, const Range<double>& units) {
            range.set(
                project, selection,
                {static_cast<Value>(units.least) * unit, static_cast<Value>(units.most) * unit});
        });
    slider->setObjectName(field.name + "Slider");
    slider->setAccessibleName(field.label);
    grid->addWidget(slider, 1, 0, 1, 2);
    section.onRefresh([slider, range, each = static_cast<double>(unit)] {
        const std::optional<Range<Value>> now = range.get();
        slider->showRange(now ? std::optional(Range<double>{now->least / each, now->most / each})
                              : std::nullopt);
    });
    return holder;
}

} // namespace

QWidget* numberRange(Section& section, const FieldName& field,
                     const Property<Range<double>>& property, const NumberFormat& format,
                     Range<double> usual) {
    const auto makeField = [&](const FieldName& end, const Property<double>& value) {
        return section.number(end, value, format);
    };
    return rangeFields(section, field, property, makeField,
                       {usual, {format.least, format.most}, format.step}, 1.0);
}

QWidget* timeRange(Section& section, const FieldName& field, const Property<Range<Ticks>>& property,
                   Ticks longestUsual) {
    const auto makeField = [&](const FieldName& end, const Property<Ticks>& value) {
        return section.time(end, value);
    };
    const auto steps = [](Ticks time) { return static_cast<double>(time) / kRangeTimeStep; };
    return rangeFields(section, field, property, makeField,
                       {{0, steps(longestUsual)}, {1, steps(limits::kDuration)}}, kRangeTimeStep);
}

} // namespace ks
