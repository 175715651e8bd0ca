#include "widgets/export/target_list.h"

#include "widgets/common/controls/controls.h"
#include "widgets/export/export_setup.h"
#include "widgets/export/form_parts.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QListWidget>
#include <QMenu>

namespace ks {

TargetList::TargetList(ExportSetup& setup, QWidget* parent)
    : QWidget(parent), m_setup(setup), m_list(new QListWidget),
      m_remove(makeIconButton("exportRemove", "delete", tr("Remove this target"))) {
    m_list->setObjectName("exportTargets");
    m_list->setAccessibleName(tr("Export targets"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setIconSize({16, 16});

    QToolButton* add = makeIconButton("exportAdd", "add", tr("Add a target"));
    add->setText(tr("Add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(add);
    menu->setToolTipsVisible(true);
    add->setMenu(menu);
    for (const ExportFormat& format : exportFormats()) {
        if (startsFormatGroup(format)) {
            menu->addSeparator();
        }
        QAction* action = menu->addAction(themedIcon(formatIcon(&format)), format.title, this,
                                          [this, &format] { m_setup.add(format); });
        action->setObjectName("exportAdd." + format.id);
        action->setToolTip(format.summary);
        connect(menu, &QMenu::aboutToShow, action, [this, action, &format] {
            action->setEnabled(canExport(m_setup.project(), format));
        });
    }

    auto* head = new QHBoxLayout;
    head->addWidget(makeBoldLabel(tr("Targets")), 1);
    head->addWidget(add);
    head->addWidget(m_remove);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(head);
    layout->addWidget(m_list);

    connect(m_remove, &QToolButton::clicked, &setup, &ExportSetup::removeCurrent);
    connect(m_list, &QListWidget::currentRowChanged, &setup, &ExportSetup::select);
    connect(&setup, &ExportSetup::changed, this, &TargetList::showTargets);
    showTargets();
}

void TargetList::showTargets() {
    const QSignalBlocker blocker(m_list);
    const auto count = int(m_setup.targets().size());
    while (m_list->count() > count) {
        delete m_list->takeItem(count);
    }
    for (int row = 0; row < count; ++row) {
        const ExportTarget& target = m_setup.targets()[row];
        QListWidgetItem* item =
            row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(QFileInfo(target.path).fileName());
        item->setIcon(themedIcon(formatIcon(findExportFormat(target.format))));
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(target.path)));
    }
    m_list->setCurrentRow(m_setup.currentIndex());
    m_remove->setEnabled(count > 0);
}

} // namespace ks
