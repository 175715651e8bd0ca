#pragma once

#include <QWidget>

class QListWidget;
class QToolButton;

namespace ks {

class ExportSetup;

/// The targets, with buttons to add and remove one.
class TargetList : public QWidget {
    Q_OBJECT

public:
    explicit TargetList(ExportSetup& setup, QWidget* parent = nullptr);

private:
    void showTargets();

    ExportSetup& m_setup;
    QListWidget* m_list;
    QToolButton* m_remove;
};

} // namespace ks
