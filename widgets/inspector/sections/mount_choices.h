#pragma once

#include "widgets/inspector/section.h"

/// The choices that children and pieces share. `name` is the control's object name.
namespace ks {

QWidget* socketChoiceOf(Section& section, const QString& name, const Property<QString>& socket);
QWidget* drawOrderChoice(Section& section, const QString& name, const Property<int>& behind);
QWidget* blendChoice(Section& section, const QString& name, const Property<int>& mode);

} // namespace ks
