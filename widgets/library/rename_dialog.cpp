#include "widgets/library/rename_dialog.h"

#include "editing/document.h"
#include "project/edits/folder_edits.h"
#include "project/queries/folders.h"
#include "project/support/error.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace ks {

RenameDialog::RenameDialog(Document& document, std::vector<Id> items, QWidget* parent)
    : QDialog(parent), m_document(document), m_items(std::move(items)), m_find(new QLineEdit),
      m_replacement(new QLineEdit("*")), m_names(new QListWidget), m_problem(new QLabel),
      m_rename(new QPushButton(tr("Rename"))) {
    setObjectName("renameDialog");
    setWindowTitle(tr("Rename Several"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_find->setObjectName("renameFind");
    m_find->setPlaceholderText(tr("the whole name"));
    m_replacement->setObjectName("renameTo");
    m_names->setObjectName("renamedNames");
    m_names->setAccessibleName(tr("The new names"));
    m_names->setFocusPolicy(Qt::NoFocus);
    m_names->setTextElideMode(Qt::ElideLeft);
    m_names->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_problem->setObjectName("renameProblem");
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setWordWrap(true);
    m_rename->setObjectName("renameAll");
    auto* hint = new QLabel(tr("* stands for the old text, and ## counts 01, 02 and so on."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_rename, QDialogButtonBox::AcceptRole);
    // Otherwise Return would cancel while the names are refused.
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Replace"), m_find);
    form->addRow(tr("&With"), m_replacement);
    for (QWidget* row : std::initializer_list<QWidget*>{hint, m_names, m_problem, buttons}) {
        form->addRow(row);
    }
    m_rename->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &RenameDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_find, &QLineEdit::textChanged, this, &RenameDialog::showNames);
    connect(m_replacement, &QLineEdit::textChanged, this, &RenameDialog::showNames);
    showNames();
}

void RenameDialog::accept() {
    if (m_rename->isEnabled()) {
        m_document.edit(tr("Rename %n Items", "Rename %n Item", static_cast<int>(m_items.size())),
                        [this](Project& project) { renameItems(project, newNames()); });
        QDialog::accept();
    }
}

std::vector<std::pair<Id, QString>> RenameDialog::newNames() const {
    const BulkRename rule{m_find->text(), m_replacement->text()};
    auto names = namesOfItems(m_document.project(), m_items);
    int place = 0;
    for (auto& [id, name] : names) {
        name = rule.appliedTo(name, place++);
    }
    return names;
}

void RenameDialog::showNames() {
    constexpr std::size_t kMostShown = 200;
    const auto before = namesOfItems(m_document.project(), m_items);
    const auto after = newNames();
    m_names->clear();
    for (std::size_t i = 0; i < std::min(kMostShown, after.size()); ++i) {
        m_names->addItem(tr("%1  \u2192  %2").arg(before[i].second, leafOf(after[i].second)));
    }
    try {
        Project trial = m_document.project();
        renameItems(trial, after);
        m_problem->clear();
    } catch (const Error& error) {
        m_problem->setText(error.message());
    }
    m_rename->setEnabled(m_problem->text().isEmpty());
}

} // namespace ks
