#include "widgets/shell/preferences/keys_page.h"

#include "project/queries/folders.h"
#include "widgets/common/context/prompts.h"
#include "widgets/common/controls/controls.h"
#include "widgets/shell/layout/menus.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace ks {
namespace {

constexpr int kCommandColumn = 0;
constexpr int kPlaceColumn = 1;
constexpr int kKeysColumn = 2;
constexpr int kCommandIdRole = Qt::UserRole;

/// Finishes at the first key, where Qt's would wait for a sequence. Esc leaves it.
class OneKeyField : public QKeySequenceEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape) {
            focusPreviousChild();
            return;
        }
        clear();
        QKeySequenceEdit::keyPressEvent(event);
        if (!keySequence().isEmpty()) {
            emit editingFinished();
        }
    }
    void keyReleaseEvent(QKeyEvent* /*event*/) override {}
    void focusOutEvent(QFocusEvent* event) override {
        // Some versions of Qt finish here too.
        const QSignalBlocker blocker(this);
        QKeySequenceEdit::focusOutEvent(event);
    }
};

/// Empty unless the window itself needs the key.
QString whyKeyIsKept(const QKeySequence& key, const Commands& commands) {
    if (key == QKeySequence(Qt::Key_Space)) {
        return KeysPage::tr("%1 plays and pans, so no command can have it.");
    }
    const bool opensMenu = std::ranges::any_of(commands.entries(), [&](const auto& entry) {
        return QKeySequence::mnemonic(menuTitle(entry.spec.menu)) == key;
    });
    return opensMenu ? KeysPage::tr("%1 opens a menu, so no command can have it.") : QString();
}

} // namespace

KeysPage::KeysPage(Commands& commands)
    : m_commands(commands), m_search(new QLineEdit), m_list(new QTreeWidget),
      m_field(new OneKeyField), m_keyRow(new QWidget), m_conflict(new QLabel),
      m_take(makeDialogButton("keys.take", tr("Use It Here Instead"))) {
    m_search->setObjectName("keys.search");
    m_search->setAccessibleName(tr("Part of a command's name, or a key"));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    QPushButton* resetAll = makeDialogButton("keys.resetAll", tr("Reset All\u2026"));
    listCommands();
    m_keyRow->setLayout(makeKeyRow());
    m_conflict->setObjectName("keys.conflict");
    m_conflict->setTextFormat(Qt::PlainText);
    m_conflict->setWordWrap(true);
    // The list must not jump when a conflict shows.
    m_conflict->setMinimumHeight(m_take->sizeHint().height());

    auto* top = new QHBoxLayout;
    top->addWidget(m_search, 1);
    top->addWidget(resetAll);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_conflict, 1);
    bottom->addWidget(m_take);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(top);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_keyRow);
    layout->addLayout(bottom);

    connect(m_search, &QLineEdit::textChanged, this, &KeysPage::narrow);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &KeysPage::showCurrent);
    connect(m_list, &QTreeWidget::itemActivated, m_field, qOverload<>(&QWidget::setFocus));
    connect(m_take, &QPushButton::clicked, this,
            [this] { m_commands.setKeys(current()->spec.id, QList(m_wanted)); });
    connect(resetAll, &QPushButton::clicked, this, [this] {
        ask(this, {.name = "resetKeysBox",
                   .text = tr("Give every command the keys that it had at first?"),
                   .answers = {{"reset", tr("Reset All"), QMessageBox::AcceptRole,
                                [this] { m_commands.resetKeys(); }},
                               cancelAnswer()}});
    });
    commands.followKeys(this, [this] { showKeys(); });
}

void KeysPage::listCommands() {
    m_list->setObjectName("keys.list");
    m_list->setAccessibleName(tr("Commands"));
    m_list->setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const auto& [spec, action] : inMenuOrder(m_commands)) {
        if (QMenu::menuInAction(action) != nullptr) {
            continue;
        }
        QString place = menuTitle(spec.menu);
        place += spec.submenu.isEmpty() ? QString() : " \u203a " + spec.submenu;
        auto* row = new QTreeWidgetItem(m_list, {spec.name(), place.remove('&')});
        row->setData(kCommandColumn, kCommandIdRole, spec.id);
        row->setToolTip(kCommandColumn, spec.tip);
    }
}

QLayout* KeysPage::makeKeyRow() {
    m_field->setObjectName("keys.field");
    m_field->setAccessibleName(tr("New key"));
    QPushButton* remove = makeDialogButton("keys.remove", tr("No Key"));
    QPushButton* reset = makeDialogButton("keys.reset", tr("Reset"));
    connect(m_field, &QKeySequenceEdit::editingFinished, this, [this] {
        // A key of the number pad works as the ordinary one does.
        const QKeyCombination key = m_field->keySequence()[0];
        m_list->setFocus();
        offer({QKeyCombination(key.keyboardModifiers() & ~Qt::KeypadModifier, key.key())});
    });
    connect(remove, &QPushButton::clicked, this, [this] { offer({}); });
    connect(reset, &QPushButton::clicked, this, [this] { offer(current()->spec.defaultKeys()); });
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->addWidget(new QLabel(m_field->accessibleName()));
    row->addWidget(m_field, 1);
    row->addWidget(remove);
    row->addWidget(reset);
    return row;
}

void KeysPage::showKeys() {
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = m_list->topLevelItem(index);
        const Commands::Entry& entry =
            *m_commands.entryOf(row->data(kCommandColumn, kCommandIdRole).toString());
        QFont font = m_list->font();
        font.setBold(entry.action->shortcuts() != entry.spec.defaultKeys());
        row->setFont(kCommandColumn, font);
        row->setFont(kKeysColumn, font);
        row->setText(kKeysColumn, keysAsText(entry.action->shortcuts()));
    }
    showCurrent();
}

void KeysPage::narrow() {
    const QStringList words = searchWordsOf(m_search->text());
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = m_list->topLevelItem(index);
        const QString all = row->text(kCommandColumn) + ' ' + row->text(kPlaceColumn) + ' ' +
                            row->text(kKeysColumn);
        row->setHidden(!matchesSearch(all, words));
    }
    if (m_list->currentItem() != nullptr && m_list->currentItem()->isHidden()) {
        m_list->setCurrentItem(nullptr);
    }
}

const Commands::Entry* KeysPage::current() const {
    const QTreeWidgetItem* row = m_list->currentItem();
    return row == nullptr
               ? nullptr
               : m_commands.entryOf(row->data(kCommandColumn, kCommandIdRole).toString());
}

void KeysPage::showCurrent() {
    m_keyRow->setEnabled(current() != nullptr);
    m_field->clear();
    m_field->findChild<QLineEdit*>()->setPlaceholderText(tr("Click here, and press the key"));
    showConflict({});
}

void KeysPage::offer(const QList<QKeySequence>& keys) {
    const Commands::Entry* entry = current();
    QStringList conflicts;
    for (const QKeySequence& key : keys) {
        if (const QString reason = whyKeyIsKept(key, m_commands); !reason.isEmpty()) {
            showConflict(reason.arg(keysAsText({key})));
            return;
        }
        if (const Commands::Entry* owner = m_commands.ownerOf(key); owner && owner != entry) {
            conflicts << tr("%1 is already the key of \u201c%2\u201d.")
                             .arg(keysAsText({key}), owner->spec.name());
        }
    }
    if (conflicts.isEmpty()) {
        m_commands.setKeys(entry->spec.id, keys);
    } else {
        showConflict(conflicts.join(' '), keys);
    }
}

void KeysPage::showConflict(const QString& text, const QList<QKeySequence>& wanted) {
    m_wanted = wanted;
    QPalette warning;
    warning.setColor(QPalette::WindowText, themeColors().warning);
    m_conflict->setPalette(warning);
    m_conflict->setText(text);
    m_take->setVisible(!wanted.isEmpty());
}

} // namespace ks
