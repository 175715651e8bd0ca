#include "widgets/shell/files/recovery_dialog.h"

#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace ks {

RecoveryDialog::RecoveryDialog(std::vector<RecoveryCopy> copies, QWidget* parent)
    : QDialog(parent), m_copies(std::move(copies)), m_list(new QListWidget) {
    setObjectName("recoveryDialog");
    setWindowTitle(tr("Recover Unsaved Work"));

    m_list->setAccessibleName(tr("Unsaved work"));
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const RecoveryCopy& copy : m_copies) {
        const QString name = copy.projectPath.isEmpty()
                                 ? tr("Untitled")
                                 : QDir::toNativeSeparators(copy.projectPath);
        const QString time = locale().toString(copy.time.toLocalTime(), QLocale::ShortFormat);
        m_list->addItem(new QListWidgetItem(themedIcon("recent"), name + '\n' + time));
    }
    m_list->setCurrentRow(0);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);

    auto* note = new QLabel(tr("What you do not recover now stays for a week under "
                               "File > Recover Unsaved Work."));
    note->setWordWrap(true);
    note->setForegroundRole(QPalette::PlaceholderText);

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("&Recover"), QDialogButtonBox::AcceptRole)->setObjectName("recover");
    buttons->addButton(tr("&Not Now"), QDialogButtonBox::RejectRole)->setObjectName("decline");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new QLabel(tr("Kinesprite stopped before this work was saved.")));
    layout->addWidget(m_list);
    layout->addWidget(note);
    layout->addWidget(buttons);
    resize(520, 260);
}

const RecoveryCopy& RecoveryDialog::chosen() const {
    return m_copies[std::max(m_list->currentRow(), 0)];
}

} // namespace ks
