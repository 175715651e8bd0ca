#pragma once

#include "project/model/export_settings.h"

#include <QWidget>

class QCheckBox;

namespace ks {

class ExportSetup;
class NumberField;

/// The project's atlas settings, shown for formats that have an atlas.
class AtlasForm : public QWidget {
    Q_OBJECT

public:
    explicit AtlasForm(ExportSetup& setup, QWidget* parent = nullptr);

private:
    NumberField* number(const QString& name, const QString& label, int AtlasSettings::* member,
                        int least, int most);
    QCheckBox* check(const QString& name, const QString& text, const QString& tip,
                     bool AtlasSettings::* member);

    ExportSetup& m_setup;
};

} // namespace ks
