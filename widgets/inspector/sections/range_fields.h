#pragma once

#include "widgets/inspector/section.h"

namespace ks {

// One control for a range: its two ends as fields, above a slider that drags them. Their object
// names end in "Least", "Most" and "Slider". `usual` is what the slider spans.

QWidget* numberRange(Section& section, const FieldName& field,
                     const Property<Range<double>>& property, const NumberFormat& format,
                     Range<double> usual);
QWidget* timeRange(Section& section, const FieldName& field, const Property<Range<Ticks>>& property,
                   Ticks longestUsual);

} // namespace ks
