#include "widgets/skins/skin_commands.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/edits/skin_edits.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/prompts.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/text/menu_text.h"
#include "widgets/skins/layer_dialog.h"
#include "widgets/skins/outfit.h"
#include "widgets/skins/skin_importer.h"
#include "widgets/theme/icons.h"

#include <QInputDialog>
#include <QMenu>

namespace ks {

SkinCommands::SkinCommands(EditorContext& context, SkinImporter& importer, SkinPage& page,
                           QWidget* panel)
    : QObject(panel), m_context(context), m_importer(importer), m_page(page), m_panel(panel) {
    const auto add = [this](const char* id, const QString& text, const char* icon,
                            const QString& tip, const std::function<void()>& run) {
        return m_context.commands().add({.id = id,
                                         .text = text,
                                         .menu = Menu::Sheet,
                                         .group = 40,
                                         .icon = icon,
                                         .tip = tip,
                                         .submenu = tr("S&kins")},
                                        this, run);
    };
    add("skin.addFolder", tr("Add Skins from a Folder…"), "skin",
        tr("Adds other art for the sheets that you have, matched by file name."),
        [this] { chooseArt(true); })
        ->setIconText(tr("Add Skins…"));
    add("skin.addFiles", tr("Add Skin from Files…"), "file",
        tr("Adds the files that you choose as one skin."), [this] { chooseArt(false); });
    add("skin.addLayers", tr("Add Skin from Other Layers…"), "layers",
        tr("Makes a skin of other layers of the sheet's Aseprite file."),
        [this] { addSkinOfLayers(); });
    add("skin.addColors", tr("New Colour Version"), "palette",
        tr("Makes a copy of the skin that you last put on, whose colours you can change."),
        [this] {
            const Skin* last = picked();
            const Skin* worn = last != nullptr && wornIn(m_context, last->slot) == last
                                   ? last
                                   : wornIn(m_context, kBodySlot);
            // The preview goes on wearing one hero's skin while another is open.
            const bool isInView =
                worn != nullptr &&
                std::ranges::count(sheetsMeantFor(m_context.document().project(), *worn),
                                   sheetInView(m_context)) > 0;
            addColorVersion(isInView ? worn->id : kNoId);
        })
        ->setIconText(tr("Colour Version"));
    for (const auto signal : {&Document::projectChanged, &Document::fileStateChanged}) {
        connect(&context.document(), signal, this, &SkinCommands::enableCommands);
    }
    connect(&context.document(), &Document::opened, this, [this] { pick(kNoId); });
    enableCommands();
}

void SkinCommands::enableCommands() {
    const Document& document = m_context.document();
    const auto& sheets = document.project().sheets;
    for (const char* id : {"skin.addFolder", "skin.addFiles", "skin.addColors"}) {
        m_context.commands().find(id)->setEnabled(!sheets.empty() && !document.isReadOnly());
    }
    m_context.commands()
        .find("skin.addLayers")
        ->setEnabled(!document.isReadOnly() && std::ranges::any_of(sheets, [](const auto& sheet) {
            return mayHaveLayers(sheet->paths.value(0));
        }));
}

const Skin* SkinCommands::picked() const {
    return findSkin(m_context.document().project(), m_picked);
}

void SkinCommands::open(Id skin, SkinPage::Tab tab) {
    pick(skin);
    m_context.reveal(EditorContext::View::Skins);
    m_page.showTab(tab);
    m_page.showSkin(skin);
}

void SkinCommands::rename(Id skin) {
    pick(skin);
    m_page.showSkin(skin);
    m_page.startRenaming();
}

void SkinCommands::duplicate(Id skin) {
    Id copy = kNoId;
    if (m_context.document().edit(
            tr("Duplicate Skin"), [&](Project& project, Selection&, ArtLibrary& art) {
                copy = duplicateSkin(project, art, skin, nameOf(project, skin));
            })) {
        wearNewSkins(m_context, {copy});
        open(copy, SkinPage::Tab::Art);
    }
}

void SkinCommands::remove(Id skin) {
    m_context.document().edit(tr("Delete Skin"),
                              [skin](Project& project) { deleteSkin(project, skin); });
}

void SkinCommands::chooseArt(bool isFolder) {
    const Sheet* sheet = sheetInView(m_context);
    const QString beside = QFileInfo(sheet->paths.value(0)).path();
    chooseFiles(
        m_panel,
        {.title = isFolder ? tr("Add Skins from a Folder") : tr("Add Skin from Files"),
         .start = isFolder ? QFileInfo(beside).path() : beside,
         .filters = isFolder ? QStringList() : artFileFilters(),
         .mode = isFolder ? QFileDialog::Directory : QFileDialog::ExistingFiles},
        [this](const QStringList& paths) { m_importer.take(paths, SkinImporter::Intent::Asked); });
}

void SkinCommands::addSkinOfLayers() {
    const Sheet* sheet = sheetInView(m_context);
    if (!mayHaveLayers(sheet->paths.value(0))) {
        m_context.showStatus(
            tr("%1 is no Aseprite file. Open a clip of one first.").arg(sheet->name));
        return;
    }
    const auto add = [this, id = sheet->id,
                      others = sheetsOfHeroInView(m_context)](const QStringList& layers) {
        Id skin = kNoId;
        const bool done = m_context.document().edit(tr("Add Skin"), [&](Project& project) {
            skin = addSkinOfSheets(project, others,
                                   layers.isEmpty() ? QString() : leafOf(layers.back()));
            for (SkinArt& art : editSkin(project, skin).art) {
                art.layers = art.sheet == id ? std::optional(layers) : std::nullopt;
            }
        });
        if (done) {
            wearNewSkins(m_context, {skin});
            open(skin, SkinPage::Tab::Art);
        }
    };
    chooseLayers(m_context, m_panel, sheet->paths.front(), sheet->layers, add);
}

void SkinCommands::addColorVersion(Id skin) {
    const std::vector<Id> sheets = sheetsOfHeroInView(m_context);
    Id version = kNoId;
    const bool done = m_context.document().edit(
        tr("New Colour Version"), [&](Project& project, Selection&, ArtLibrary& art) {
            version = skin != kNoId ? duplicateSkin(project, art, skin, nameOf(project, skin))
                                    : addSkinOfSheets(project, sheets, tr("Recoloured"));
        });
    if (done) {
        wearNewSkins(m_context, {version});
        open(version, SkinPage::Tab::Colors);
        m_context.reveal(EditorContext::View::Canvas);
    }
}

void SkinCommands::showMenu(const QString& slot, Id skin, QPoint globalPosition) {
    QMenu* menu = makePopupMenu(m_panel, "skinMenu");
    if (skin != kNoId) {
        menu->addAction(tr("Show Its Art"), this, [this, skin] { open(skin, SkinPage::Tab::Art); });
        menu->addAction(tr("Change Its Colours"), this,
                        [this, skin] { open(skin, SkinPage::Tab::Colors); });
    }
    if (skin != kNoId || slot == kBodySlot) {
        menu->addAction(themedIcon("palette"), tr("New Colour Version"), this,
                        [this, skin] { addColorVersion(skin); });
        menu->addSeparator();
    }
    if (skin != kNoId) {
        menu->addAction(themedIcon("rename"), tr("Rename"), this, [this, skin] { rename(skin); });
        menu->addAction(themedIcon("duplicate"), tr("Duplicate"), this,
                        [this, skin] { duplicate(skin); });
        addSlotChoices(*menu->addMenu(tr("Move to Slot")), skin);
        menu->addAction(themedIcon("delete"), tr("Delete"), this, [this, skin] { remove(skin); });
        menu->addSeparator();
    }
    menu->addAction(tr("Rename Slot…"), this,
                    [this, slot] {
                        askForSlotName(tr("Rename Slot"), slot,
                                       [slot](Project& project, const QString& name) {
                                           renameSlot(project, slot, name);
                                       });
                    })
        ->setEnabled(slot != kBodySlot);
    menu->popup(globalPosition);
}

void SkinCommands::addSlotChoices(QMenu& menu, Id skin) {
    const Project& project = m_context.document().project();
    const auto move = [skin](Project& changed, const QString& slot) {
        moveSkinToSlot(changed, skin, slot);
    };
    QStringList order = slotsOf(project);
    std::ranges::reverse(order);
    for (const QString& slot : std::as_const(order)) {
        menu.addAction(asMenuText(slot), this,
                       [this, move, slot] {
                           m_context.document().edit(
                               tr("Move Skin"), [&](Project& changed) { move(changed, slot); });
                       })
            ->setEnabled(slot != findSkin(project, skin)->slot);
    }
    menu.addSeparator();
    menu.addAction(tr("New Slot…"), this,
                   [this, move] { askForSlotName(tr("Move Skin"), {}, move); });
}

void SkinCommands::askForSlotName(const QString& title, const QString& name,
                                  const std::function<void(Project&, const QString&)>& edit) {
    auto* dialog = new QInputDialog(m_panel->window());
    dialog->setObjectName("slotNameDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("The slot's name, such as hat or weapon:"));
    dialog->setOkButtonText(tr("OK"));
    dialog->setCancelButtonText(tr("Cancel"));
    dialog->setTextValue(name);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, title, edit](const QString& typed) {
                m_context.document().edit(title, [&](Project& project) { edit(project, typed); });
            });
    dialog->open();
}

} // namespace ks
