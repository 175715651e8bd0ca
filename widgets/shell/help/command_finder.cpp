#include "widgets/shell/help/command_finder.h"

#include "project/queries/folders.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

#include <algorithm>

namespace ks {
namespace {

enum FinderColumn { NameColumn, MenuColumn, KeyColumn };

} // namespace

CommandFinder::CommandFinder(QMenuBar& menus)
    : QDialog(menus.window()), m_text(new QLineEdit), m_list(new QTreeWidget) {
    setObjectName("commandFinder");
    setWindowTitle(tr("Find a Command"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_text->setAccessibleName(tr("Part of a command's name"));
    m_text->setPlaceholderText(m_text->accessibleName());
    m_text->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(KeyColumn + 1);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(KeyColumn, QHeaderView::ResizeToContents);
    collect(menus, {});
    narrow({});

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_text);
    layout->addWidget(m_list);
    resize(600, 400);
    connect(m_text, &QLineEdit::textChanged, this, &CommandFinder::narrow);
    connect(m_text, &QLineEdit::returnPressed, this, &CommandFinder::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandFinder::runCurrent);
}

void CommandFinder::keyPressEvent(QKeyEvent* event) {
    const QTreeWidgetItem* current = m_list->currentItem();
    if (current == nullptr || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)) {
        QDialog::keyPressEvent(event);
    } else if (QTreeWidgetItem* next = event->key() == Qt::Key_Up ? m_list->itemAbove(current)
                                                                  : m_list->itemBelow(current)) {
        m_list->setCurrentItem(next);
    }
}

void CommandFinder::collect(const QWidget& menu, const QStringList& path) {
    for (QAction* action : menu.actions()) {
        if (action->isSeparator() || !action->isVisible() || !action->isEnabled()) {
            continue;
        }
        const QString name = action->iconText().remove(u'\u2026');
        if (QMenu* submenu = QMenu::menuInAction(action)) {
            // Some menus fill themselves only now.
            emit submenu->aboutToShow();
            collect(*submenu, path + QStringList(name));
            continue;
        }
        auto* row =
            new QTreeWidgetItem(m_list, {name, path.join(" \u203a "),
                                         action->shortcut().toString(QKeySequence::NativeText)});
        row->setForeground(MenuColumn, themeColors().mutedText);
        row->setForeground(KeyColumn, themeColors().mutedText);
        row->setStatusTip(NameColumn, action->statusTip());
        m_actions.emplace_back(action);
    }
}

void CommandFinder::narrow(const QString& text) {
    const QStringList words = searchWordsOf(text);
    QTreeWidgetItem* best = nullptr;
    int bestRank = -1;
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = m_list->topLevelItem(index);
        const QString name = row->text(NameColumn);
        const QString all = name + ' ' + row->text(MenuColumn) + ' ' + row->statusTip(NameColumn);
        row->setHidden(!matchesSearch(all, words));
        const int rank = (name.contains(text, Qt::CaseInsensitive) ? 1 : 0) +
                         (name.startsWith(text, Qt::CaseInsensitive) ? 1 : 0) +
                         (name.compare(text, Qt::CaseInsensitive) == 0 ? 1 : 0);
        if (!row->isHidden() && rank > bestRank) {
            best = row;
            bestRank = rank;
        }
    }
    m_list->setCurrentItem(best);
}

void CommandFinder::runCurrent() {
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    if (row >= 0 && m_actions[row]) {
        // Queued, so that the command finds the window as it was.
        QMetaObject::invokeMethod(m_actions[row], &QAction::trigger, Qt::QueuedConnection);
        accept();
    }
}

} // namespace ks
