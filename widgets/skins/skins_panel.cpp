#include "widgets/skins/skins_panel.h"

#include "editing/document.h"
#include "editing/opened_file.h"
#include "editing/playback.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/input/dropped_files.h"
#include "widgets/skins/facing_commands.h"
#include "widgets/skins/facing_dial.h"
#include "widgets/skins/outfit.h"
#include "widgets/skins/outfit_memory.h"
#include "widgets/skins/skin_commands.h"
#include "widgets/skins/skin_importer.h"
#include "widgets/skins/skin_table.h"
#include "widgets/skins/slot_list.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QSplitter>

namespace ks {

SkinsPanel::SkinsPanel(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_context(context), m_importer(new SkinImporter(context, this)),
      m_list(new SlotList(context)), m_page(new SkinPage(context)),
      m_hint(makeEmptyHint(
          tr("A skin is other art for the sheets that you have: a second hero, a shirt or other "
             "colours.\n\nDrop its folder here, or the folders of many clothes at once."))),
      m_parts(new QSplitter(Qt::Vertical)),
      m_commands(new SkinCommands(context, *m_importer, *m_page, this)) {
    setAcceptDrops(true);
    new FacingCommands(context, this);
    new OutfitMemory(context, this);
    m_parts->setChildrenCollapsible(false);
    m_parts->addWidget(m_list);
    m_parts->addWidget(m_page);
    m_parts->setStretchFactor(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeBar());
    layout->addWidget(new FacingDial(context));
    for (const char* command : {"facings.fromRows", "facings.join"}) {
        layout->addWidget(makeOffer(command));
    }
    layout->addWidget(m_hint, 1);
    layout->addWidget(m_parts, 1);

    connect(m_list, &SlotList::clicked, this, &SkinsPanel::toggle);
    connect(m_list, &SlotList::doubleClicked, this, [this](Id skin) {
        const Skin& opened = *findSkin(m_context.document().project(), skin);
        wearInSlot(m_context, opened.slot, skin);
        m_commands->open(skin, opened.colors.empty() ? SkinPage::Tab::Art : SkinPage::Tab::Colors);
    });
    connect(m_list, &SlotList::menuRequested, m_commands, &SkinCommands::showMenu);
    connect(m_page, &SkinPage::menuRequested, this, [this](QPoint position) {
        m_commands->showMenu(findSkin(m_context.document().project(), m_page->skin())->slot,
                             m_page->skin(), position);
    });
    // Queued, because the panel may only now be coming into view.
    connect(m_page, &SkinPage::skinChanged, this, &SkinsPanel::shareHeight, Qt::QueuedConnection);
    connect(m_importer, &SkinImporter::added, this, &SkinsPanel::showAdded);
    connect(&context, &EditorContext::skinPicked, this, [this](Id skin, Id sheet) {
        if (findSkin(m_context.document().project(), skin) != nullptr) {
            m_commands->open(skin, SkinPage::Tab::Art);
            m_page->table().scrollToSheet(sheet);
        }
    });
    connect(&context.document(), &Document::projectChanged, this, &SkinsPanel::followProject);
    followProject();
}

QWidget* SkinsPanel::makeBar() {
    QToolBar* bar = makePanelBar("skinsBar");
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (const char* id : {"skin.addFolder", "skin.addColors"}) {
        bar->addAction(m_context.commands().find(id));
    }
    return bar;
}

QWidget* SkinsPanel::makeOffer(const QString& command) {
    QAction* action = m_context.commands().find(command);
    QToolButton* button = makeActionButton("skins." + command, action);
    auto* offer = new QWidget(this);
    (new QHBoxLayout(offer))->addWidget(button, 0, Qt::AlignLeft);
    offer->layout()->setContentsMargins(6, 2, 6, 6);
    offer->hide();
    connect(action, &QAction::changed, offer,
            [action, offer] { offer->setVisible(action->data().toBool()); });
    return offer;
}

void SkinsPanel::followProject() {
    const Project& project = m_context.document().project();
    m_hint->setVisible(project.skins.empty());
    m_parts->setVisible(!project.skins.empty());
    const bool isOfUse =
        !project.skins.empty() || std::ranges::any_of(project.clips, [](const auto& clip) {
            return !clip->facings.empty() || clip->mirrors;
        });
    if (std::exchange(m_isOfUse, isOfUse) != isOfUse) {
        emit useChanged();
    }
}

void SkinsPanel::shareHeight() {
    if (m_page->skin() != kNoId) {
        const int forList = std::min(m_list->sizeHint().height(), m_parts->height() / 2);
        m_parts->setSizes({forList, m_parts->height() - m_parts->handleWidth() - forList});
        m_list->scrollTo(m_page->skin());
    }
}

void SkinsPanel::toggle(const QString& slot, Id skin) {
    const Skin* worn = wornIn(m_context, slot);
    wearInSlot(m_context, slot, worn != nullptr && worn->id == skin ? kNoId : skin);
    m_commands->pick(skin);
    if (m_page->skin() != kNoId) {
        m_page->showSkin(skin);
    }
}

void SkinsPanel::showAdded(const std::vector<Id>& skins, const std::vector<SkinPlan>& plans) {
    for (std::size_t index = 0; index < std::min(skins.size(), plans.size()); ++index) {
        m_page->table().keepSpareFiles(skins[index], plans[index]);
    }
    const bool isOne = skins.size() == 1;
    m_commands->open(isOne ? skins.front() : kNoId, SkinPage::Tab::Art);
    m_context.reveal(EditorContext::View::Canvas);
    m_context.playback().play();
    m_context.showStatus(tr("Added %n skins.", "Added %n skin.", static_cast<int>(skins.size())));
}

bool SkinsPanel::handleEdit(EditCommand command) {
    if (!m_list->hasFocus() && !m_page->isAncestorOf(window()->focusWidget())) {
        return false;
    }
    const Skin* skin = m_commands->picked();
    const bool isTaken = command == EditCommand::Rename || command == EditCommand::Duplicate ||
                         command == EditCommand::Delete;
    if (skin != nullptr && command == EditCommand::Rename) {
        m_commands->rename(skin->id);
    } else if (skin != nullptr && isTaken) {
        command == EditCommand::Delete ? m_commands->remove(skin->id)
                                       : m_commands->duplicate(skin->id);
    }
    return isTaken;
}

void SkinsPanel::dragEnterEvent(QDragEnterEvent* event) {
    const QStringList paths = droppedPaths(*event->mimeData());
    if (!paths.isEmpty() && !m_context.document().isReadOnly() &&
        std::ranges::none_of(paths, isDocumentFile)) {
        // Never a move, after which a file manager would delete the art.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void SkinsPanel::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_importer->take(droppedPaths(*event->mimeData()), SkinImporter::Intent::Asked);
}

} // namespace ks
