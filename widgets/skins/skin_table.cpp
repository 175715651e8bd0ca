#include "widgets/skins/skin_table.h"

#include "editing/document.h"
#include "project/edits/skin_edits.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/jobs.h"
#include "widgets/common/context/prompts.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/text/menu_text.h"
#include "widgets/skins/layer_dialog.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QMenu>

namespace ks {
namespace {

constexpr int kSheetRole = Qt::UserRole;
constexpr int kSpareRole = Qt::UserRole + 1;
/// A menu that is longer helps nobody, and a file can always be chosen from its sheet's row.
constexpr std::size_t kMostMenuChoices = 30;

QString fileTextOf(const SkinFile& file) {
    return file.layers ? file.layers->join(", ") : QFileInfo(file.paths.value(0)).fileName();
}

} // namespace

SkinTable::SkinTable(EditorContext& context) : m_context(context) {
    setObjectName("skinTable");
    setAccessibleName(tr("The skin's art for each sheet"));
    setHeaderLabels({tr("Sheet"), tr("The skin's art")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setColumnWidth(0, 116);
    header()->setSectionsMovable(false);
    connect(this, &QTreeWidget::itemClicked, this, &SkinTable::showMenu);
    connect(this, &QWidget::customContextMenuRequested, this, [this] { showMenu(currentItem()); });
    const Document& document = context.document();
    for (const auto signal :
         {&Document::projectChanged, &Document::artChanged, &Document::gestureEnded}) {
        connect(&document, signal, this, &SkinTable::refresh);
    }
    connect(&document, &Document::opened, this, [this] { m_spares.clear(); });
}

void SkinTable::showSkin(Id skin) {
    m_skin = skin;
    refresh();
}

void SkinTable::keepSpareFiles(Id skin, const SkinPlan& plan) {
    std::vector<SkinFile>& spares = m_spares[skin];
    spares.clear();
    for (SkinFile file : plan.files) {
        if (file.sheet == kNoId && !file.paths.isEmpty()) {
            file.art = {};
            spares.push_back(std::move(file));
        }
    }
}

void SkinTable::scrollToSheet(Id sheet) {
    for (int row = 0; row < topLevelItemCount() && sheet != kNoId; ++row) {
        if (topLevelItem(row)->data(0, kSheetRole).toUInt() == sheet) {
            setCurrentItem(topLevelItem(row));
        }
    }
}

void SkinTable::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    refresh();
}

std::vector<SkinFile> SkinTable::spareFiles() const {
    std::vector<SkinFile> spares = m_spares.value(m_skin);
    if (const Skin* skin = findSkin(m_context.document().project(), m_skin)) {
        std::erase_if(spares, [skin](const SkinFile& file) {
            return std::ranges::count(skin->art, file.paths, &SkinArt::paths) > 0;
        });
    }
    return spares;
}

QTreeWidgetItem* SkinTable::addRow(const QString& sheet, const QString& file, const QIcon& icon,
                                   const QString& tip) {
    auto* item = new QTreeWidgetItem(this, {sheet, file});
    item->setIcon(0, icon);
    for (const int column : {0, 1}) {
        item->setToolTip(column, plainToolTip(tip));
    }
    return item;
}

void SkinTable::refresh() {
    const Document& document = m_context.document();
    const Project& project = document.project();
    const Skin* skin = findSkin(project, m_skin);
    if (!isVisible() || skin == nullptr || document.isInGesture()) {
        return;
    }
    const Id current =
        currentItem() != nullptr ? currentItem()->data(0, kSheetRole).toUInt() : kNoId;
    clear();
    const ThemeColors& colors = themeColors();
    const SkinPlan plan = planOfSkin(project, document.art(), *skin);
    const std::vector<Id> lacking = lackingSheets(project, plan);
    const QIcon warning = themedIcon("warning", colors.warning);
    const QIcon fits = themedIcon("check", colors.success);
    QStringList troubles;
    std::vector<const Sheet*> sheets = sheetsMeantFor(project, *skin);
    for (const Sheet* sheet : sheets) {
        const auto file = std::ranges::find(plan.files, sheet->id, &SkinFile::sheet);
        const QString name = leafOf(sheet->name);
        QTreeWidgetItem* item = nullptr;
        if (file != plan.files.end() && file->state == SkinFile::State::Fits) {
            item = addRow(name, fileTextOf(*file), fits, file->paths.value(0, sheet->name));
        } else if (file != plan.files.end()) {
            troubles.prepend(
                QString(file->problem).remove(QFileInfo(file->paths.value(0)).path() + '/'));
            item = addRow(name,
                          file->state == SkinFile::State::Misfit ? tr("Does not fit")
                                                                 : tr("Cannot be read"),
                          themedIcon("error", colors.error), file->problem);
        } else if (std::ranges::count(lacking, sheet->id) > 0) {
            troubles << tr("It has no file for %1.").arg(name);
            item = addRow(name, tr("Missing"), warning, troubles.back());
        } else {
            item = addRow(name, skin->slot == kBodySlot ? tr("The sheet's own") : tr("Left out"),
                          themedIcon("remove"), sheet->name);
        }
        item->setData(0, kSheetRole, sheet->id);
    }
    for (int index = 0; const SkinFile& file : spareFiles()) {
        addRow(tr("No sheet"), fileTextOf(file), themedIcon("help", colors.warning), file.problem)
            ->setData(0, kSpareRole, index++);
    }
    scrollToSheet(current);
    m_summary =
        tr("%1 of %n sheets matched.", "%1 of %n sheet matched.", static_cast<int>(sheets.size()))
            .arg(plan.count(SkinFile::State::Fits)) +
        ' ' +
        (troubles.isEmpty() ? tr("Click a row to change it.")
                            : troubles.front() + (troubles.front().endsWith('.') ? " " : ". ") +
                                  tr("Click a row to mend it."));
    emit summaryChanged();
}

void SkinTable::showMenu(const QTreeWidgetItem* item) {
    if (item == nullptr || m_context.document().isReadOnly()) {
        return;
    }
    QMenu* menu = makePopupMenu(this, "skinRowMenu");
    if (const Sheet* sheet =
            findSheet(m_context.document().project(), item->data(0, kSheetRole).toUInt())) {
        fillSheetMenu(*menu, *sheet);
    } else {
        fillSpareMenu(*menu, spareFiles().at(item->data(0, kSpareRole).toInt()));
    }
    menu->popup(viewport()->mapToGlobal(visualItemRect(item).bottomLeft()));
}

void SkinTable::fillSheetMenu(QMenu& menu, const Sheet& sheet) {
    const Id id = sheet.id;
    std::vector<SkinFile> spares = spareFiles();
    spares.resize(std::min(spares.size(), kMostMenuChoices));
    for (const SkinFile& file : spares) {
        menu.addAction(tr("Use %1").arg(asMenuText(fileTextOf(file))), this,
                       [this, id, file] { useFile(id, file.paths.front(), file.layers); });
    }
    menu.addSeparator();
    const Skin& skin = *findSkin(m_context.document().project(), m_skin);
    const auto sibling =
        std::ranges::find_if(skin.art, [](const SkinArt& art) { return !art.paths.isEmpty(); });
    const FileRequest request{
        .title = tr("Choose the Skin's Art for %1").arg(sheet.name),
        .start =
            QFileInfo((sibling != skin.art.end() ? sibling->paths : sheet.paths).value(0)).path(),
        .filters = artFileFilters()};
    menu.addAction(themedIcon("open"), tr("Choose a File…"), this, [this, id, request] {
        chooseFiles(this, request,
                    [this, id](const QStringList& paths) { useFile(id, paths.front()); });
    });
    const SkinArt* art = findSkinArt(skin, id);
    const QString own = art != nullptr ? art->paths.value(0) : QString();
    if (const QString layered = own.isEmpty() ? sheet.paths.value(0) : own;
        mayHaveLayers(layered)) {
        menu.addAction(
            themedIcon("layers"), tr("Choose Layers…"), this,
            [this, id, own, layered, ticked = art != nullptr ? art->layers : sheet.layers] {
                chooseLayers(
                    m_context, this, layered, ticked,
                    [this, id, own](const QStringList& layers) { useFile(id, own, layers); });
            });
    }
    menu.addAction(themedIcon("remove"), tr("Meant to Be Missing"), this,
                   [this, id] { leaveOut({id}); })
        ->setEnabled(art == nullptr || art->hasPicture());
    const Document& document = m_context.document();
    const std::vector<Id> lacking =
        lackingSheets(document.project(), planOfSkin(document.project(), document.art(), skin));
    if (art == nullptr && lacking.size() > 1) {
        menu.addAction(tr("All Missing Ones Are Meant to Be"), this,
                       [this, lacking] { leaveOut(lacking); });
    }
}

void SkinTable::fillSpareMenu(QMenu& menu, const SkinFile& file) {
    const Project& project = m_context.document().project();
    const Skin& skin = *findSkin(project, m_skin);
    std::vector<Id> sheets = file.candidates;
    if (sheets.empty()) {
        std::ranges::transform(sheetsMeantFor(project, skin), std::back_inserter(sheets),
                               &Sheet::id);
    }
    std::ranges::stable_partition(sheets,
                                  [&](Id sheet) { return findSkinArt(skin, sheet) == nullptr; });
    sheets.resize(std::min(sheets.size(), kMostMenuChoices));
    for (const Id sheet : sheets) {
        menu.addAction(tr("Use It for %1").arg(asMenuText(shortNameOf(nameOf(project, sheet)))),
                       this,
                       [this, sheet, file] { useFile(sheet, file.paths.front(), file.layers); });
    }
}

void SkinTable::leaveOut(const std::vector<Id>& sheets) {
    m_context.document().edit(tr("Leave Out of Skin"), [&](Project& project) {
        for (const Id sheet : sheets) {
            leaveSheetOut(project, m_skin, sheet);
        }
    });
}

void SkinTable::useFile(Id sheet, const QString& path, const std::optional<QStringList>& layers) {
    Document& document = m_context.document();
    m_context.jobs().run(
        tr("Reading the skin's art"), this,
        [project = document.project(), art = document.art(), sheet, path, layers](Progress&) {
            return readSkinFile(project, art, sheet, path, layers);
        },
        [this, skin = m_skin](const SkinFile& file) {
            if (file.sheet == kNoId || file.state == SkinFile::State::Unreadable) {
                m_context.showError(file.problem);
                return;
            }
            m_context.document().edit(
                tr("Change Skin's Art"), [&](Project& project, Selection&, ArtLibrary& art) {
                    SkinPlan plan = planOfSkin(project, art, Skin(editSkin(project, skin)));
                    putSkinFile(plan, file);
                    addSkin(project, art, plan);
                });
        });
}

} // namespace ks
