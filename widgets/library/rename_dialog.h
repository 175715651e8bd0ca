#pragma once

#include "project/model/id.h"

#include <QDialog>

#include <vector>

class QLabel;
class QLineEdit;
class QListWidget;

namespace ks {

class Document;

/// Renames many items of the library in one step, and shows the new names as they are typed.
/// It deletes itself once it is closed.
class RenameDialog : public QDialog {
    Q_OBJECT

public:
    RenameDialog(Document& document, std::vector<Id> items, QWidget* parent);

    void accept() override;

private:
    std::vector<std::pair<Id, QString>> newNames() const;
    void showNames();

    Document& m_document;
    std::vector<Id> m_items;
    QLineEdit* m_find;
    QLineEdit* m_replacement;
    QListWidget* m_names;
    QLabel* m_problem;
    QPushButton* m_rename;
};

} // namespace ks
