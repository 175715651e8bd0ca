#pragma once

#include "widgets/common/controls/picker.h"

class QCheckBox;

namespace ks {

class ExportSetup;

/// Which part of the project the current target writes, and which animations it bakes.
class PartForm : public QWidget {
    Q_OBJECT

public:
    PartForm(ExportSetup& setup, const Thumbnails& thumbnails, QWidget* parent = nullptr);

private:
    void connectFields();
    std::vector<PickerEntry> partEntries() const;
    std::vector<PickerEntry> bakeEntries() const;
    void showTarget();

    ExportSetup& m_setup;
    PickerBox* m_part;
    QCheckBox* m_eachFolder;
    QCheckBox* m_shortNames;
    QCheckBox* m_bake;
    PickerBox* m_baked;
};

} // namespace ks
