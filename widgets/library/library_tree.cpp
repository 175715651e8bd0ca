#include "widgets/library/library_tree.h"

#include "editing/document.h"
#include "project/lookup.h"
#include "widgets/common/controls.h"
#include "widgets/common/drag_data.h"
#include "widgets/common/editor_context.h"
#include "widgets/common/thumbnails.h"
#include "widgets/library/library_delegate.h"

#include <QBoxLayout>
#include <QDrag>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace ks {
namespace {

constexpr int kDragPictureSide = 40;

Id idOfRow(const QTreeWidgetItem* row) {
    return row == nullptr ? kNoId : row->data(0, LibraryTree::kIdRole).toUInt();
}

} // namespace

LibraryTree::LibraryTree(EditorContext& context) : m_context(context) {
    setObjectName("libraryTree");
    setAccessibleName(tr("Sheets, clips and animations"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setIndentation(0);
    setFrameShape(NoFrame);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    setEditTriggers(DoubleClicked);
    setExpandsOnDoubleClick(false);
    setVerticalScrollMode(ScrollPerPixel);
    setItemDelegate(new LibraryDelegate(context, this));

    Document& document = context.document();
    connect(&document, &Document::projectChanged, this, &LibraryTree::followProject);
    connect(&document, &Document::selectionChanged, this, &LibraryTree::followSelection);
    connect(&document, &Document::opened, this, &LibraryTree::centreOnCurrent);
    connect(&document, &Document::artChanged, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!m_pressed && !m_following) {
            openCurrent();
        }
    });
    connect(this, &QTreeWidget::itemClicked, this, [](QTreeWidgetItem* row) {
        if (row->parent() == nullptr) {
            row->setExpanded(!row->isExpanded());
        }
    });
}

void LibraryTree::addGroup(Group group, const QString& title, const QString& hint, QAction* add) {
    auto* header = new QTreeWidgetItem({title});
    header->setFlags(Qt::ItemIsEnabled);
    insertTopLevelItem(group, header);
    header->setExpanded(true);
    // The hint is always a group's first row, and hidden while there are others.
    (new QTreeWidgetItem(header, {hint}))->setFlags(Qt::NoItemFlags);
    if (add != nullptr) {
        QToolButton* button = makeIconButton("add." + add->objectName(), "add", add->iconText());
        button->setToolTip(add->toolTip());
        connect(button, &QToolButton::clicked, add, &QAction::trigger);
        auto* holder = new QWidget;
        auto* layout = new QHBoxLayout(holder);
        layout->setContentsMargins(0, 0, 4, 0);
        layout->addWidget(button, 0, Qt::AlignRight);
        setItemWidget(header, 0, holder);
    }
}

void LibraryTree::setFilter(const QString& text) {
    m_filter = text;
    for (QTreeWidgetItem* row : std::as_const(m_rows)) {
        row->setHidden(!row->text(0).contains(m_filter, Qt::CaseInsensitive));
    }
}

std::vector<Id> LibraryTree::selectedIds() const {
    std::vector<Id> ids;
    for (const QTreeWidgetItem* row : selectedItems()) {
        if (!row->isHidden()) {
            ids.insert(row == currentItem() ? ids.begin() : ids.end(), idOfRow(row));
        }
    }
    return ids;
}

Id LibraryTree::idAt(QPoint position) const {
    return idOfRow(itemAt(position));
}

int LibraryTree::placeOf(Id id) const {
    QTreeWidgetItem* row = rowOf(id);
    return row->parent()->indexOfChild(row) - 1;
}

void LibraryTree::rename(Id id) {
    QTreeWidgetItem* row = rowOf(id);
    if (row->isHidden()) {
        emit filterInTheWay();
    }
    m_context.reveal(EditorContext::View::Library);
    scrollToItem(row);
    editItem(row);
}

// A press may begin a drag into what is open, so a row is opened only on release.
void LibraryTree::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->button() == Qt::LeftButton;
    QTreeWidget::mousePressEvent(event);
}

void LibraryTree::mouseReleaseEvent(QMouseEvent* event) {
    QTreeWidget::mouseReleaseEvent(event);
    if (std::exchange(m_pressed, false) && idAt(event->position().toPoint()) != kNoId) {
        openCurrent();
    } else {
        followSelection();
    }
}

void LibraryTree::startDrag(Qt::DropActions /*actions*/) {
    const Project& project = m_context.document().project();
    const QTreeWidgetItem* group = currentItem() == nullptr ? nullptr : currentItem()->parent();
    DragData dragged;
    dragged.kind = group == topLevelItem(Sheets)  ? DragData::Kind::Frames
                   : group == topLevelItem(Clips) ? DragData::Kind::Clips
                                                  : DragData::Kind::Animations;
    for (const QTreeWidgetItem* row : selectedItems()) {
        if (row->parent() == group) {
            const Sheet* sheet = findSheet(project, idOfRow(row));
            const std::vector<Id> ids =
                sheet != nullptr ? frameIds(*sheet) : std::vector{idOfRow(row)};
            dragged.ids.insert(dragged.ids.end(), ids.begin(), ids.end());
        }
    }
    if (!dragged.ids.empty()) {
        auto* drag = new QDrag(this);
        drag->setMimeData(toMimeData(dragged));
        drag->setPixmap(m_context.thumbnails().pixmap(dragged.ids.front(), kDragPictureSide,
                                                      devicePixelRatioF()));
        // Beside the pointer, where it does not hide the place of the drop.
        drag->setHotSpot({-12, -12});
        drag->exec(Qt::CopyAction);
    }
    m_pressed = false;
    followSelection();
}

void LibraryTree::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    centreOnCurrent();
}

void LibraryTree::followProject() {
    const auto entriesOf = [](const auto& things) {
        std::vector<Entry> entries;
        entries.reserve(things.size());
        for (const auto& thing : things) {
            entries.push_back({thing->id, thing->name});
        }
        return entries;
    };
    const Project& project = m_context.document().project();
    const std::array now{entriesOf(project.sheets), entriesOf(project.clips),
                         entriesOf(project.animations)};
    if (now != m_entries) {
        const QScopedValueRollback following(m_following, true);
        m_entries = now;
        m_rows.clear();
        for (const Group group : {Sheets, Clips, Animations}) {
            showEntries(group, now[group]);
        }
        setFilter(m_filter);
        followSelection();
    }
    viewport()->update();
}

// Rows that stay are kept, so that scrolling, and a name being typed, survive an edit.
void LibraryTree::showEntries(Group group, const std::vector<Entry>& entries) {
    QTreeWidgetItem* header = topLevelItem(group);
    header->child(0)->setHidden(!entries.empty());
    QSet<Id> wanted;
    for (const Entry& entry : entries) {
        wanted.insert(entry.id);
    }
    int index = 1;
    for (const Entry& entry : entries) {
        while (index < header->childCount() && !wanted.contains(idOfRow(header->child(index)))) {
            delete header->takeChild(index);
        }
        if (idOfRow(header->child(index)) != entry.id) {
            auto* row = new QTreeWidgetItem;
            row->setData(0, kIdRole, entry.id);
            row->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable |
                          Qt::ItemIsDragEnabled);
            header->insertChild(index, row);
        }
        wanted.remove(entry.id);
        header->child(index)->setText(0, entry.name);
        m_rows.insert(entry.id, header->child(index++));
    }
    while (header->childCount() > index) {
        delete header->takeChild(header->childCount() - 1);
    }
}

void LibraryTree::followSelection() {
    const Selection& selection = m_context.document().selection();
    const bool onSheet = selection.focus == Selection::Focus::Sheet ||
                         selection.focus == Selection::Focus::Frames || selection.subject == kNoId;
    QTreeWidgetItem* row = rowOf(onSheet ? selection.sheet : selection.subject);
    const QScopedValueRollback following(m_following, true);
    if (row == nullptr) {
        clearSelection();
    } else if (!row->isSelected()) {
        setCurrentItem(row, 0, QItemSelectionModel::ClearAndSelect);
    }
    viewport()->update();
}

/// So that its neighbours show too. Queued, because the tree may not have its size yet.
void LibraryTree::centreOnCurrent() {
    QMetaObject::invokeMethod(
        this, [this] { scrollTo(currentIndex(), PositionAtCenter); }, Qt::QueuedConnection);
}

void LibraryTree::openCurrent() {
    const std::vector<Id> ids = selectedIds();
    if (ids.empty()) {
        return;
    }
    Document& document = m_context.document();
    Selection selection = document.selection();
    if (findSheet(document.project(), ids.front()) != nullptr) {
        document.setSelection(selection.pickSheet(ids.front()));
        m_context.reveal(EditorContext::View::Sheet);
    } else {
        document.setSelection(selection.open(ids.front()));
        m_context.reveal(EditorContext::View::Canvas);
        m_context.reveal(EditorContext::View::Timeline);
    }
}

} // namespace ks
