#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace ks {

class ChoiceBox;
class ExportSetup;

/// The format and path of the current target.
class TargetForm : public QWidget {
    Q_OBJECT

public:
    explicit TargetForm(ExportSetup& setup, QWidget* parent = nullptr);

private:
    void showTarget();
    void browse();

    ExportSetup& m_setup;
    ChoiceBox* m_format;
    QLabel* m_summary;
    QLineEdit* m_path;
};

} // namespace ks
