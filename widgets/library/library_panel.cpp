#include "widgets/library/library_panel.h"

#include "editing/document.h"
#include "project/edits/character_edits.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/library/art_links.h"
#include "widgets/library/library_commands.h"
#include "widgets/library/library_tree.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace ks {
LibraryPanel::LibraryPanel(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_context(context), m_tree(new LibraryTree(context)),
      m_commands(new LibraryCommands(context, *m_tree)), m_filter(new QLineEdit) {
    addArtLinkCommands(context, this);

    setUpFilter();
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tree, &QWidget::customContextMenuRequested, this, &LibraryPanel::showContextMenu);
    m_tree->addGroup(LibraryGroup::Sheets, tr("Sheets"), tr("Drop art on the window."),
                     context.commands().find("file.import"));
    m_tree->addGroup(LibraryGroup::Clips, tr("Clips"), tr("Drag frames to the timeline."),
                     context.commands().find("library.newClip"));
    m_tree->addGroup(LibraryGroup::Animations, tr("Animations"), tr("Pick a clip and press +."),
                     context.commands().find("library.newAnimation"));
    m_tree->addGroup(LibraryGroup::Characters, tr("Characters"), {}, nullptr);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    auto* filterBox = new QWidget;
    (new QHBoxLayout(filterBox))->addWidget(m_filter, 0, Qt::AlignLeft);
    filterBox->layout()->setContentsMargins(0, 0, 2, 2);
    layout->addWidget(filterBox);
    layout->addWidget(m_tree);
    layout->addWidget(makeCharacterOffer());
}

QWidget* LibraryPanel::filterField() const {
    return m_filter->parentWidget();
}

bool LibraryPanel::handleEdit(EditCommand command) {
    return m_commands->handleEdit(command);
}

void LibraryPanel::setUpFilter() {
    m_filter->setObjectName("libraryFilter");
    m_filter->setAccessibleName(tr("Filter the library"));
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setFocusPolicy(Qt::ClickFocus);
    m_filter->setFixedWidth(m_filter->fontMetrics().horizontalAdvance('x') * 14);
    m_context.commands().followKeys(this, [this] {
        m_filter->setToolTip(
            plainToolTip(tr("Shows only what has these words in its name or its folders (%1).")
                             .arg(m_context.commands().keyOf("library.find"))));
    });
    connect(m_filter, &QLineEdit::textChanged, m_tree, &LibraryTree::setFilter);
    connect(m_tree, &LibraryTree::filterInTheWay, m_filter, &QLineEdit::clear);
    connect(&m_context.document(), &Document::opened, m_filter, &QLineEdit::clear);
    m_context.commands().add(
        {"library.find", tr("&Find in Library"), Menu::Edit, 20, "Ctrl+F", "search"}, this, [this] {
            m_context.reveal(EditorContext::View::Library);
            m_filter->setFocus();
            m_filter->selectAll();
        });
}

/// It shows only while the picked clips look like a character that has yet to be made.
QWidget* LibraryPanel::makeCharacterOffer() {
    QAction* make = m_context.commands().find("library.newCharacter");
    auto* button = new QPushButton(themedIcon("character"), tr("Make a Character"));
    button->setObjectName("makeCharacter");
    button->setToolTip(make->toolTip());
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, make, &QAction::trigger);
    auto* offer = new QWidget(this);
    (new QHBoxLayout(offer))->addWidget(button);
    offer->layout()->setContentsMargins(4, 4, 4, 4);
    offer->hide();
    const Document& document = m_context.document();
    const auto follow = [this, offer, &document] {
        if (!document.isInGesture()) {
            offer->setVisible(!document.isReadOnly() &&
                              suggestsCharacter(document.project(), m_commands->castItems()));
        }
    };
    connect(&document, &Document::selectionChanged, this, follow);
    connect(&document, &Document::projectChanged, this, follow);
    return offer;
}

void LibraryPanel::showContextMenu(QPoint position) {
    QMenu* menu = makePopupMenu(this, "libraryMenu");
    const auto addGroup = [&](const QStringList& ids) {
        menu->addSeparator();
        for (const QString& id : ids) {
            QAction* action = m_context.commands().find(id);
            if (action != nullptr && action->isEnabled()) {
                menu->addAction(action);
            }
        }
    };
    const QModelIndex index = m_tree->indexAt(position);
    const LibraryPlace place = index.isValid() ? m_tree->rows().rowAt(index).place : LibraryPlace();
    if (place.isFolder()) {
        addGroup({"edit.rename", "library.renameMany", "edit.copy", "edit.delete"});
    } else if (place.id != kNoId && place.group == LibraryGroup::Sheets) {
        addGroup({"edit.rename", "edit.copy", "edit.delete"});
        addGroup({"sheet.relink", "sheet.showFile"});
    } else if (place.id != kNoId) {
        addGroup({"edit.rename", "edit.copy", "edit.duplicate", "edit.delete"});
    }
    if (place.id != kNoId) {
        addGroup({"library.moveUp", "library.moveDown"});
    }
    if (!place.isHeading()) {
        addGroup({"facings.fromRows", "facings.join", "facings.split", "skin.addFolder"});
        addGroup({"file.exportSelection"});
    }
    addGroup({"edit.paste"});
    addGroup({"file.import", "library.newFolder", "library.newClip", "library.newAnimation",
              "library.newCharacter"});
    menu->popup(m_tree->viewport()->mapToGlobal(position));
}

} // namespace ks
