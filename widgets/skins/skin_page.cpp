#include "widgets/skins/skin_page.h"

#include "editing/document.h"
#include "project/edits/skin_edits.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/skins/ramp_editor.h"
#include "widgets/skins/skin_table.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QTabBar>
#include <QTabWidget>

namespace ks {

SkinPage::SkinPage(EditorContext& context)
    : m_context(context), m_name(new QLineEdit), m_tabs(new QTabWidget),
      m_table(new SkinTable(context)), m_ramps(new RampEditor(context)) {
    setObjectName("skinPage");
    m_name->setObjectName("skinName");
    m_name->setAccessibleName(tr("The skin's name"));
    connect(m_name, &QLineEdit::editingFinished, this, &SkinPage::rename);
    connect(m_name, &QLineEdit::returnPressed, this, [this] { leaveField(m_name); });
    QToolButton* more =
        makeIconButton("skinMore", "more", tr("Duplicate, move or delete this skin"));
    connect(more, &QToolButton::clicked, this,
            [this, more] { emit menuRequested(more->mapToGlobal(more->rect().bottomLeft())); });
    QToolButton* close = makeIconButton("skinClose", "close", tr("Close"));
    connect(close, &QToolButton::clicked, this, [this] { showSkin(kNoId); });
    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 6, 4, 2);
    top->setSpacing(2);
    top->addWidget(m_name, 1);
    top->addWidget(more);
    top->addWidget(close);

    auto* summary = new QLabel;
    summary->setObjectName("skinSummary");
    summary->setTextFormat(Qt::PlainText);
    summary->setWordWrap(true);
    summary->setMinimumWidth(1);
    summary->setContentsMargins(8, 4, 8, 4);
    summary->setForegroundRole(QPalette::PlaceholderText);
    connect(m_table, &SkinTable::summaryChanged, summary,
            [this, summary] { summary->setText(m_table->summary()); });
    auto* art = new QWidget;
    auto* artColumn = new QVBoxLayout(art);
    artColumn->setContentsMargins({});
    artColumn->setSpacing(0);
    artColumn->addWidget(summary);
    artColumn->addWidget(m_table, 1);
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setObjectName("skinTabs");
    m_tabs->tabBar()->setAccessibleName(tr("Art and colours"));
    m_tabs->tabBar()->setDrawBase(false);
    m_tabs->addTab(art, tr("Art"));
    m_tabs->addTab(m_ramps, tr("Colours"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_tabs, 1);
    hide();
    connect(&context.document(), &Document::projectChanged, this, &SkinPage::refresh);
    connect(&context.document(), &Document::opened, this, [this] { showSkin(kNoId); });
}

void SkinPage::showSkin(Id skin) {
    rename();
    m_skin = skin;
    setVisible(skin != kNoId);
    m_table->showSkin(skin);
    m_ramps->showSkin(skin);
    refresh();
    emit skinChanged();
}

void SkinPage::showTab(Tab tab) {
    m_tabs->setCurrentIndex(static_cast<int>(tab));
}

void SkinPage::startRenaming() {
    m_name->setFocus();
    m_name->selectAll();
}

void SkinPage::refresh() {
    const Skin* skin = findSkin(m_context.document().project(), m_skin);
    if (skin == nullptr && m_skin != kNoId) {
        m_name->setModified(false);
        showSkin(kNoId);
    } else if (skin != nullptr && !m_name->isModified() && m_name->text() != skin->name) {
        m_name->setText(skin->name);
    }
}

void SkinPage::rename() {
    if (m_name->isModified()) {
        m_name->setModified(false);
        m_context.document().edit(tr("Rename Skin"), [this](Project& project) {
            renameSkin(project, m_skin, m_name->text());
        });
        refresh();
    }
}

} // namespace ks
