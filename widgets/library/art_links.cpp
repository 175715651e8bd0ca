#include "widgets/library/art_links.h"

#include "editing/document.h"
#include "formats/import/art_import.h"
#include "project/lookup.h"
#include "widgets/common/commands.h"
#include "widgets/common/editor_context.h"
#include "widgets/common/jobs.h"
#include "widgets/common/prompts.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace ks {
namespace {

bool mayHaveLayers(const Sheet& sheet) {
    const QString suffix = QFileInfo(sheet.paths.value(0)).suffix().toLower();
    return sheet.layers || suffix == "ase" || suffix == "aseprite";
}

QStringList checkedLayers(const QListWidget& list) {
    QStringList paths;
    for (int row = list.count() - 1; row >= 0; --row) {
        if (list.item(row)->checkState() == Qt::Checked) {
            paths << list.item(row)->text();
        }
    }
    return paths;
}

} // namespace

ArtLinks::ArtLinks(EditorContext& context, QWidget* panel)
    : QObject(panel), m_context(context), m_panel(panel) {
    Commands& commands = context.commands();
    QAction* relink = commands.add({"sheet.relink",
                                    tr("Re&link\u2026"),
                                    Menu::Sheet,
                                    90,
                                    {},
                                    "link",
                                    tr("Points the sheet at another file, and keeps its frames.")},
                                   this, [this] { chooseFile(); });
    QAction* layers = commands.add({"sheet.layers",
                                    tr("La&yers\u2026"),
                                    Menu::Sheet,
                                    90,
                                    {},
                                    "layers",
                                    tr("Chooses which layers of an Aseprite file show.")},
                                   this, [this] { readLayers(); });
    QAction* show =
        commands.add({"sheet.showFile", tr("Open the Art's Folder"), Menu::Sheet, 90, {}, "folder"},
                     this, [this] {
                         QDesktopServices::openUrl(QUrl::fromLocalFile(
                             QFileInfo(pickedSheet()->paths.front()).absolutePath()));
                     });
    const auto update = [this, relink, layers, show] {
        const Sheet* sheet = pickedSheet();
        const bool linked = sheet != nullptr && !sheet->paths.isEmpty();
        relink->setEnabled(linked);
        show->setEnabled(linked);
        layers->setEnabled(linked && mayHaveLayers(*sheet));
    };
    connect(&context.document(), &Document::selectionChanged, this, update);
    connect(&context.document(), &Document::projectChanged, this, update);
    update();
}

const Sheet* ArtLinks::pickedSheet() const {
    return findSheet(m_context.document().project(), m_context.document().selection().sheet);
}

void ArtLinks::chooseFile() {
    const Sheet& sheet = *pickedSheet();
    const QFileInfo old(sheet.paths.front());
    chooseFiles(
        m_panel,
        {.title = tr("Find %1").arg(old.fileName()),
         .start = (old.dir().exists() ? old : QFileInfo(m_context.document().path())).path(),
         .filters = {tr("Art (%1)").arg(artNameFilters().join(' ')), tr("All files (*)")}},
        [this, id = sheet.id](const QStringList& paths) { relink(id, paths.front()); });
}

void ArtLinks::relink(Id sheet, const QString& path) {
    Document& document = m_context.document();
    document.edit(tr("Relink %1").arg(nameOf(document.project(), sheet)), [&](Project& project) {
        Sheet& relinked = editSheet(project, sheet);
        relinked.paths = relinkedPaths(relinked, path);
        // Art that went missing together has usually moved together.
        for (Shared<Sheet>& other : project.sheets) {
            if (const QStringList found = findMovedArt(*other, QFileInfo(path).absolutePath());
                !found.isEmpty()) {
                other.edit().paths = found;
            }
        }
    });
}

void ArtLinks::readLayers() {
    const Sheet sheet = *pickedSheet();
    m_context.jobs().run(
        tr("Reading the layers of %1").arg(sheet.name), this,
        [path = sheet.paths.front()](Progress&) { return listLayers(path); },
        [this, sheet](const std::vector<ArtLayer>& layers) { chooseLayers(sheet, layers); });
}

void ArtLinks::chooseLayers(const Sheet& sheet, const std::vector<ArtLayer>& layers) {
    auto* dialog = new QDialog(m_panel->window());
    dialog->setObjectName("layersDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Layers of %1").arg(sheet.name));
    auto* list = new QListWidget;
    list->setObjectName("layerList");
    list->setAccessibleName(tr("Layers"));
    for (const ArtLayer& layer : layers) {
        auto* item = new QListWidgetItem(layer.path);
        const bool shown = sheet.layers ? sheet.layers->contains(layer.path) : layer.visible;
        item->setCheckState(shown ? Qt::Checked : Qt::Unchecked);
        list->insertItem(0, item);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* follow = buttons->addButton(tr("As in the File"), QDialogButtonBox::ResetRole);
    follow->setToolTip(tr("Shows whichever layers are visible in Aseprite, now and later."));
    const auto choose = [this, dialog, id = sheet.id](const std::optional<QStringList>& chosen) {
        m_context.document().edit(
            tr("Choose layers"), [&](Project& project) { editSheet(project, id).layers = chosen; });
        dialog->accept();
    };
    connect(buttons, &QDialogButtonBox::accepted, this,
            [choose, list] { choose(checkedLayers(*list)); });
    connect(follow, &QPushButton::clicked, this, [choose] { choose(std::nullopt); });
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog->open();
}

} // namespace ks
