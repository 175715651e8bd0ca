#pragma once

#include "formats/export/export_formats.h"

class QCheckBox;
class QFormLayout;
class QLabel;
class QWidget;

/// What the parts of the export dialog share.
namespace ks {

/// Wrapped plain text.
QLabel* makeFormText(const QString& name);
QCheckBox* makeFormCheck(const QString& name, const QString& text, const QString& tip);
/// Forms made here line up with each other.
QFormLayout* makeExportForm(QWidget* owner);
void addExportRow(QFormLayout* form, const QString& label, std::initializer_list<QWidget*> fields);

/// Such as "run and 2 more". There must be a name.
QString firstAndHowManyMore(const QStringList& names);

/// A name for themedIcon(). `format` may be null.
QString formatIcon(const ExportFormat* format);
bool startsFormatGroup(const ExportFormat& format);
/// False for a format that draws a clip or animation, in a project that has none.
bool canExport(const Project& project, const ExportFormat& format);

} // namespace ks
