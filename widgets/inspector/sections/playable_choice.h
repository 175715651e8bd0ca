#pragma once

#include "widgets/common/controls/picker.h"
#include "widgets/inspector/section.h"

namespace ks {

/// A list of the project's clips or animations. It refuses one that leads back to the open
/// animation. `none` is the text for no link.
QWidget* playableChoice(Section& section, const FieldName& field, const Property<Id>& property,
                        Playables offered, const QString& none);

} // namespace ks
