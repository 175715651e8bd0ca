#include "widgets/library/library_panel.h"

#include "editing/document.h"
#include "project/edits/clip_edits.h"
#include "project/edits/library_edits.h"
#include "project/lookup.h"
#include "widgets/common/commands.h"
#include "widgets/common/controls.h"
#include "widgets/common/editor_context.h"
#include "widgets/common/name_list.h"
#include "widgets/common/prompts.h"
#include "widgets/library/art_links.h"
#include "widgets/library/library_tree.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>

namespace ks {
namespace {

QString itemsTitle(const Project& project, const std::vector<Id>& items) {
    return items.size() == 1 ? nameOf(project, items.front())
                             : LibraryPanel::tr("%1 Items").arg(items.size());
}

} // namespace

LibraryPanel::LibraryPanel(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_context(context), m_tree(new LibraryTree(context)),
      m_filter(new QLineEdit) {
    addCommands();
    addArtLinkCommands(context, this);

    setUpFilter();
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tree, &QWidget::customContextMenuRequested, this, &LibraryPanel::showContextMenu);
    m_tree->addGroup(LibraryTree::Sheets, tr("Sheets"), tr("Drop art on the window."),
                     context.commands().find("file.import"));
    m_tree->addGroup(LibraryTree::Clips, tr("Clips"), tr("Drag frames to the timeline."),
                     context.commands().find("library.newClip"));
    m_tree->addGroup(LibraryTree::Animations, tr("Animations"), tr("Pick a clip and press +."),
                     context.commands().find("library.newAnimation"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    auto* filterBox = new QWidget;
    (new QHBoxLayout(filterBox))->addWidget(m_filter);
    filterBox->layout()->setContentsMargins(0, 0, 2, 2);
    layout->addWidget(filterBox);
    layout->addWidget(m_tree);
}

QWidget* LibraryPanel::filterField() const {
    return m_filter->parentWidget();
}

bool LibraryPanel::handleEdit(EditCommand command) {
    const std::vector<Id> items = m_tree->selectedIds();
    if (command == EditCommand::Rename && !items.empty()) {
        m_tree->rename(items.front());
        return true;
    }
    // A key meant for another panel must not fall through and delete the open clip.
    if (window()->focusWidget() != m_tree || items.empty()) {
        return false;
    }
    if (command == EditCommand::Duplicate) {
        duplicate(items);
    } else if (command == EditCommand::Delete) {
        askToDelete(items);
    } else if (command == EditCommand::SelectAll) {
        m_tree->selectAll();
    } else {
        return false;
    }
    return true;
}

void LibraryPanel::setUpFilter() {
    m_filter->setObjectName("libraryFilter");
    m_filter->setAccessibleName(tr("Filter the library"));
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setFocusPolicy(Qt::ClickFocus);
    m_filter->setFixedWidth(m_filter->fontMetrics().horizontalAdvance('x') * 14);
    m_filter->setToolTip(tr("Shows only the names that hold this text (Ctrl+F)."));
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

void LibraryPanel::addCommands() {
    m_context.commands().add({"library.newClip",
                              tr("&New Clip"),
                              Menu::Clip,
                              0,
                              {},
                              "clip",
                              tr("Makes a flipbook of the frames that are selected in the sheet.")},
                             this, [this] { newClip(); });
    m_context.commands().add(
        {"library.newAnimation", tr("&New Animation"), Menu::Animation, 0, "Ctrl+Shift+N",
         "animation", tr("Makes an animation, which starts with the open clip if there is one.")},
        this, [this] { newAnimation(); });
    const QString tip = tr("The first animation is the one that a project opens with.");
    m_context.commands().add(
        {"library.moveUp", tr("Move Up in Library"), Menu::Edit, 25, "Ctrl+Up", {}, tip}, this,
        [this] { move(-1); });
    m_context.commands().add(
        {"library.moveDown", tr("Move Down in Library"), Menu::Edit, 25, "Ctrl+Down", {}, tip},
        this, [this] { move(1); });
}

void LibraryPanel::move(int places) {
    const std::vector<Id> items = m_tree->selectedIds();
    if (items.empty()) {
        return;
    }
    const Id item = items.front();
    const int place = std::max(m_tree->placeOf(item) + places, 0);
    Document& document = m_context.document();
    document.edit(
        tr("Move %1").arg(nameOf(document.project(), item)),
        [&](Project& project) { moveItem(project, item, place); }, "library.move");
}

void LibraryPanel::newClip() {
    Id clip = kNoId;
    const auto add = [&clip](Project& project, Selection& selection) {
        const Sheet* sheet = findSheet(project, selection.sheet);
        const bool whole = selection.focus == Selection::Focus::Sheet && sheet != nullptr;
        const std::vector<Id> frames = whole ? frameIds(*sheet) : selection.frames;
        clip = addClip(project, frames.empty() ? tr("clip") : QString(), frames);
        selection.open(clip);
    };
    if (m_context.document().edit(tr("New Clip"), add)) {
        m_context.reveal(EditorContext::View::Timeline);
        m_tree->rename(clip);
    }
}

void LibraryPanel::newAnimation() {
    Id animation = kNoId;
    const auto add = [&animation](Project& project, Selection& selection) {
        const bool fromClip = findClip(project, selection.subject) != nullptr;
        animation = addAnimation(project, tr("animation"), fromClip ? selection.subject : kNoId);
        selection.open(animation);
    };
    if (m_context.document().edit(tr("New Animation"), add)) {
        m_context.reveal(EditorContext::View::Canvas);
        m_context.reveal(EditorContext::View::Timeline);
        m_tree->rename(animation);
    }
}

void LibraryPanel::duplicate(const std::vector<Id>& items) {
    Document& document = m_context.document();
    document.edit(tr("Duplicate %1").arg(itemsTitle(document.project(), items)),
                  [&](Project& project, Selection& selection) {
                      for (const Id item : items) {
                          selection.open(duplicateItem(project, item));
                      }
                  });
}

void LibraryPanel::askToDelete(const std::vector<Id>& items) {
    const Project& project = m_context.document().project();
    const auto remove = [this, items, title = itemsTitle(project, items)] {
        m_context.document().edit(tr("Delete %1").arg(title),
                                  [&](Project& edited) { deleteItems(edited, items); });
    };
    const std::vector<Id> users = usersOf(project, items);
    if (users.empty() || m_context.document().isReadOnly()) {
        remove();
        return;
    }
    ask(this,
        {.name = "deleteBox",
         .text = tr("Delete %1?").arg(listOfNames(project, items)),
         .detail = tr("Used by %1. The steps and nodes that use it are deleted too. You can "
                      "undo this.")
                       .arg(listOfNames(project, users)),
         .answers = {{"delete", tr("&Delete"), QMessageBox::AcceptRole, remove}, cancelAnswer()},
         .icon = QMessageBox::Warning});
}

void LibraryPanel::showContextMenu(QPoint position) {
    auto* menu = new QMenu(this);
    menu->setObjectName("libraryMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addGroup = [&](const QStringList& ids) {
        menu->addSeparator();
        for (const QString& id : ids) {
            QAction* action = m_context.commands().find(id);
            if (action != nullptr && action->isEnabled()) {
                menu->addAction(action);
            }
        }
    };
    const Id item = m_tree->idAt(position);
    if (findSheet(m_context.document().project(), item) != nullptr) {
        addGroup({"edit.rename", "edit.delete"});
        addGroup({"sheet.relink", "sheet.showFile"});
    } else if (item != kNoId) {
        addGroup({"edit.rename", "edit.duplicate", "edit.delete"});
    }
    if (item != kNoId) {
        addGroup({"library.moveUp", "library.moveDown"});
    }
    addGroup({"file.import", "library.newClip", "library.newAnimation"});
    menu->popup(m_tree->viewport()->mapToGlobal(position));
}

} // namespace ks
