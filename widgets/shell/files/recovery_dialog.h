#pragma once

#include "editing/recovery.h"

#include <QDialog>

class QListWidget;

namespace ks {

/// Lists unsaved work that editors left behind, and is accepted to recover the chosen one.
class RecoveryDialog : public QDialog {
    Q_OBJECT

public:
    /// `copies` must not be empty.
    RecoveryDialog(std::vector<RecoveryCopy> copies, QWidget* parent);

    const RecoveryCopy& chosen() const;

private:
    std::vector<RecoveryCopy> m_copies;
    QListWidget* m_list;
};

} // namespace ks
