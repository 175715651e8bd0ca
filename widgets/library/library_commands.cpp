#include "widgets/library/library_commands.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/edits/character_edits.h"
#include "project/edits/clip_edits.h"
#include "project/edits/copies.h"
#include "project/edits/folder_edits.h"
#include "project/edits/library_edits.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "project/support/error.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/prompts.h"
#include "widgets/common/text/name_list.h"
#include "widgets/library/library_tree.h"
#include "widgets/library/rename_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace ks {
namespace {

constexpr auto kItemsMimeType = "application/x-kinesprite-items";

QString itemsTitle(const Project& project, const QStringList& folders,
                   const std::vector<Id>& items) {
    if (const qsizetype count = folders.size() + std::ssize(items); count != 1) {
        return LibraryCommands::tr("%n Items", nullptr, static_cast<int>(count));
    }
    return leafOf(items.empty() ? folders.front() : nameOf(project, items.front()));
}

/// The selection goes with the folder.
QString moveFolderTo(Project& project, Selection& selection, const QString& from,
                     const QString& to) {
    QString taken = renameFolder(project, from, to);
    selection.folder = selection.folder == from ? taken : selection.folder;
    return taken;
}

} // namespace

LibraryCommands::LibraryCommands(EditorContext& context, LibraryTree& tree)
    : QObject(&tree), m_context(context), m_tree(tree) {
    addCommands();
    connect(&tree, &LibraryTree::renamed, this, &LibraryCommands::rename);
    connect(&tree, &LibraryTree::dropped, this, &LibraryCommands::moveInto);
}

bool LibraryCommands::handleEdit(EditCommand command) {
    const std::vector<LibraryPlace> places = m_tree.selectedPlaces();
    if (command == EditCommand::Paste) {
        return paste();
    }
    if (command == EditCommand::Rename && !places.empty()) {
        places.size() == 1 ? m_tree.rename(places.front()) : renameMany();
        return true;
    }
    // A key meant for another panel must not fall through and delete the open clip.
    if (m_tree.window()->focusWidget() != &m_tree) {
        return false;
    }
    if (command == EditCommand::SelectAll) {
        m_tree.selectAll();
    } else if (places.empty() || command == EditCommand::Cut) {
        return false;
    } else if (command == EditCommand::Duplicate) {
        duplicate();
    } else if (command == EditCommand::Copy) {
        copy();
    } else {
        askToDelete();
    }
    return true;
}

void LibraryCommands::addCommands() {
    Commands& commands = m_context.commands();
    commands.add({"library.newClip",
                  tr("&New Clip"),
                  Menu::Clip,
                  0,
                  {},
                  "clip",
                  tr("Makes a flipbook of the frames that are selected in the sheet.")},
                 this, [this] { newClip(); });
    commands.add({"library.newAnimation", tr("&New Animation"), Menu::Animation, 0, "Ctrl+Shift+N",
                  "animation",
                  tr("Makes an animation, which starts with the open clip if there is one.")},
                 this, [this] { newAnimation(); });
    commands.add({"library.newCharacter",
                  tr("New C&haracter"),
                  Menu::Animation,
                  0,
                  {},
                  "character",
                  tr("Makes a character of the selected clips or their folder, with states that "
                     "suit their names.")},
                 this, [this] { newCharacter(); });
    commands.add(
        {"library.renameMany",
         tr("Rename &Several…"),
         Menu::Edit,
         25,
         {},
         "rename",
         tr("Replaces text in the names that are selected in the library, or numbers them.")},
        this, [this] { renameMany(); });
    commands.add({"library.newFolder",
                  tr("New F&older"),
                  Menu::Edit,
                  25,
                  {},
                  "folder",
                  tr("Makes a folder in the library. Drag things onto it.")},
                 this, [this] { m_tree.addFolder(); });
    const QString tip = tr("The first animation is the one that a project opens with.");
    commands.add({"library.moveUp", tr("Move Up in Library"), Menu::Edit, 25, "Ctrl+Up", {}, tip},
                 this, [this] { reorder(-1); });
    commands.add(
        {"library.moveDown", tr("Move Down in Library"), Menu::Edit, 25, "Ctrl+Down", {}, tip},
        this, [this] { reorder(1); });
}

void LibraryCommands::newClip() {
    Id clip = kNoId;
    const auto add = [&clip](Project& project, Selection& selection) {
        const Sheet* sheet = findSheet(project, selection.sheet);
        const bool whole = selection.focus == Selection::Focus::Sheet && sheet != nullptr;
        const std::vector<Id> frames = whole ? frameIds(*sheet) : selection.frames;
        clip = addClip(project,
                       frames.empty() ? nameInFolder(selection.folder, tr("clip")) : QString(),
                       frames);
        selection.open(clip);
    };
    if (m_context.document().edit(tr("New Clip"), add)) {
        m_context.reveal(EditorContext::View::Timeline);
        m_tree.rename({LibraryGroup::Clips, clip});
    }
}

void LibraryCommands::newAnimation() {
    Id animation = kNoId;
    const auto add = [&animation](Project& project, Selection& selection) {
        const bool fromClip = findClip(project, selection.subject) != nullptr;
        const QString folder = selection.folder.isEmpty()
                                   ? folderOf(nameOf(project, selection.subject))
                                   : selection.folder;
        animation = addAnimation(project, nameInFolder(folder, tr("animation")),
                                 fromClip ? selection.subject : kNoId);
        selection.open(animation);
    };
    if (m_context.document().edit(tr("New Animation"), add)) {
        m_context.reveal(EditorContext::View::Canvas);
        m_context.reveal(EditorContext::View::Timeline);
        m_tree.rename({LibraryGroup::Animations, animation});
    }
}

std::vector<Id> LibraryCommands::castItems() const {
    const Project& project = m_context.document().project();
    const Selection& selection = m_context.document().selection();
    if (!selection.folder.isEmpty()) {
        return itemsInFolder(project, selection.folder);
    }
    const bool isOnSheet = selection.isOnSheet();
    const QString name = nameOf(project, isOnSheet ? selection.sheet : selection.subject);
    if (!selection.items.empty() || name.isEmpty() ||
        (!isOnSheet && findCharacter(project, selection.subject))) {
        return selection.items;
    }
    return playablesBeside(project, folderOf(name));
}

void LibraryCommands::newCharacter() {
    Id character = kNoId;
    const auto add = [&character, items = castItems()](Project& project, Selection& selection) {
        character = addCharacters(project, items).front();
        selection.open(character);
    };
    if (m_context.document().edit(tr("New Character"), add)) {
        m_context.reveal(EditorContext::View::Canvas);
        m_context.reveal(EditorContext::View::Timeline);
        // Afterwards, because the offer below the tree has yet to make way.
        QMetaObject::invokeMethod(
            this, [this, character] { m_tree.showRow({LibraryGroup::Characters, character}); },
            Qt::QueuedConnection);
        m_context.playback().play();
    }
}

void LibraryCommands::rename(const LibraryPlace& place, const QString& name) {
    Document& document = m_context.document();
    const QString old = place.isFolder() ? place.folder : nameOf(document.project(), place.id);
    QString taken;
    const auto change = [&](Project& project, Selection& selection) {
        if (place.isFolder()) {
            taken =
                moveFolderTo(project, selection, old, nameInFolder(folderOf(old), cleanName(name)));
        } else {
            renameInFolder(project, place.id, name);
        }
    };
    if (document.edit(tr("Rename %1").arg(leafOf(old)), change) && place.isFolder()) {
        m_tree.followFolder(old, taken);
    }
}

void LibraryCommands::renameMany() {
    if (const std::vector<Id> items = m_tree.selectedIds(); items.empty()) {
        m_context.showStatus(tr("Select what to rename in the library."));
    } else {
        (new RenameDialog(m_context.document(), items, m_tree.window()))->open();
    }
}

void LibraryCommands::reorder(int direction) {
    const std::vector<LibraryPlace> places = m_tree.selectedPlaces();
    if (places.empty() || places.front().isFolder()) {
        return;
    }
    const Id item = places.front().id;
    const int index = m_tree.outline().indexOfNeighbour(item, direction);
    Document& document = m_context.document();
    document.edit(
        tr("Move %1").arg(itemsTitle(document.project(), {}, {item})),
        [&](Project& project) { moveItem(project, item, index); }, "library.move");
}

void LibraryCommands::moveInto(const QStringList& folders, const std::vector<Id>& items,
                               const QString& into) {
    Document& document = m_context.document();
    QStringList moved = folders;
    moved.removeAll(into);
    const auto move = [&](Project& project, Selection& selection) {
        moveToFolder(project, items, into);
        for (const QString& folder : std::as_const(moved)) {
            if (isInFolder(into, folder)) {
                throw Error(tr("The folder \"%1\" cannot be put inside itself.").arg(folder));
            }
            moveFolderTo(project, selection, folder, nameInFolder(into, leafOf(folder)));
        }
    };
    if (document.edit(tr("Move %1").arg(itemsTitle(document.project(), moved, items)), move)) {
        for (const QString& folder : std::as_const(moved)) {
            m_tree.followFolder(folder, nameInFolder(into, leafOf(folder)));
        }
    }
}

void LibraryCommands::duplicate() {
    Document& document = m_context.document();
    const std::vector<Id> items = m_tree.selectedIds();
    document.edit(tr("Duplicate %1").arg(itemsTitle(document.project(), {}, items)),
                  [&](Project& project, Selection& selection) {
                      std::vector<Id> copies(items.size());
                      std::ranges::transform(items, copies.begin(),
                                             [&](Id item) { return duplicateItem(project, item); });
                      selection.pickInLibrary(project, copies);
                  });
}

void LibraryCommands::copy() {
    const Project& project = m_context.document().project();
    const QStringList folders = m_tree.selectedFoldersAndItems().first;
    std::vector<Id> items = m_tree.selectedIds();
    for (const QString& folder : folders) {
        std::ranges::copy(itemsInFolder(project, folder), std::back_inserter(items));
    }
    auto* mime = new QMimeData;
    mime->setData(kItemsMimeType, copyOfItems(project, items));
    QGuiApplication::clipboard()->setMimeData(mime);
    m_context.showStatus(
        tr("Copied, with all that it uses. You can paste it into another project."));
}

bool LibraryCommands::paste() {
    const QMimeData* mime = QGuiApplication::clipboard()->mimeData();
    if (mime == nullptr || !mime->hasFormat(kItemsMimeType)) {
        return false;
    }
    m_context.document().edit(
        tr("Paste"), [copy = mime->data(kItemsMimeType)](Project& project, Selection& selection) {
            selection.pickInLibrary(project, pasteItems(project, copy));
        });
    return true;
}

void LibraryCommands::askToDelete() {
    const Project& project = m_context.document().project();
    const auto selected = m_tree.selectedFoldersAndItems();
    const QString title = itemsTitle(project, selected.first, selected.second);
    const auto remove = [this, selected, title] {
        const auto change = [&](Project& edited) {
            deleteItems(edited, selected.second);
            for (const QString& folder : selected.first) {
                deleteFolder(edited, folder);
            }
        };
        if (m_context.document().edit(tr("Delete %1").arg(title), change)) {
            for (const QString& folder : selected.first) {
                m_tree.followFolder(folder, {});
            }
        }
    };
    std::vector<Id> items = selected.second;
    for (const QString& folder : selected.first) {
        std::ranges::copy(itemsInFolder(project, folder), std::back_inserter(items));
    }
    const std::vector<Id> users = usersOf(project, items);
    const std::vector<Id> skins = skinsWithArtFor(project, items);
    const bool emptiesFolders = items.size() > selected.second.size();
    if ((users.empty() && skins.empty() && !emptiesFolders) || m_context.document().isReadOnly()) {
        remove();
        return;
    }
    QStringList details;
    if (emptiesFolders) {
        details << tr("All that it holds goes. The files on disk stay.");
    }
    if (!users.empty()) {
        details << tr("Used by %1. The steps, nodes, states and cues that use it are deleted too.")
                       .arg(listOfNames(project, users));
    }
    if (!skins.empty()) {
        details << tr("These skins lose their art for it: %1.").arg(listOfNames(project, skins));
    }
    ask(&m_tree,
        {.name = "deleteBox",
         .text = tr("Delete %1?")
                     .arg(emptiesFolders ? tr("\u201c%1\u201d").arg(title)
                                         : listOfNames(project, items)),
         .detail = (details << tr("You can undo this.")).join(' '),
         .answers = {{"delete", tr("&Delete"), QMessageBox::AcceptRole, remove}, cancelAnswer()},
         .icon = QMessageBox::Warning});
}

} // namespace ks
