#include "widgets/library/library_tree.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/input/keys.h"
#include "widgets/common/look/thumbnails.h"
#include "widgets/library/library_delegate.h"
#include "widgets/library/library_drag.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace ks {
namespace {

Id itemPickedBy(const Selection& selection) {
    return selection.isOnSheet() || selection.subject == kNoId ? selection.sheet
                                                               : selection.subject;
}

} // namespace

LibraryTree::LibraryTree(EditorContext& context)
    : m_context(context), m_rows(new LibraryModel(this)) {
    setObjectName("libraryTree");
    setAccessibleName(tr("Sheets, clips, animations and characters"));
    setModel(m_rows);
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragDrop);
    setDropIndicatorShown(false);
    setEditTriggers(DoubleClicked);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    auto* delegate = new LibraryDelegate(context, *this);
    setItemDelegate(delegate);
    connect(delegate, &LibraryDelegate::renamed, this, &LibraryTree::renamed);

    Document& document = context.document();
    connect(&document, &Document::projectChanged, this, &LibraryTree::followProject);
    connect(&document, &Document::selectionChanged, this, &LibraryTree::followSelection);
    // The inspector picks a mark without taking the keyboard, and Delete must then mean the mark.
    connect(&document, &Document::selectionChanged, this, [this, &document] {
        if (document.selection().isOnMark()) {
            clearFocus();
        }
    });
    connect(&document, &Document::artChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::gestureEnded, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::opened, this, [this] {
        m_outline.reset();
        m_unnarrowed = m_narrowed = {};
        m_rows->show(m_outline);
        centreOnCurrent();
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_pressed && !m_following) {
            openSelected();
        }
    });
    connect(&context.playback(), &Playback::playingChanged, this, &LibraryTree::followFlipping);
    connect(&context.playback(), &Playback::appearanceChanged, viewport(),
            qOverload<>(&QWidget::update));
    connect(&m_flipping, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
}

void LibraryTree::addGroup(LibraryGroup group, const QString& title, const QString& hint,
                           QAction* add) {
    m_rows->describeGroup(group, title, hint);
    m_rows->show(m_outline);
    if (add != nullptr) {
        QToolButton* button = makeIconButton("add." + add->objectName(), "add", add->iconText());
        m_context.commands().followKeys(button,
                                        [button, add] { button->setToolTip(add->toolTip()); });
        connect(button, &QToolButton::clicked, add, &QAction::trigger);
        auto* holder = new QWidget;
        auto* layout = new QHBoxLayout(holder);
        layout->setContentsMargins(0, 0, 4, 0);
        layout->addWidget(button, 0, Qt::AlignRight);
        setIndexWidget(m_rows->indexOf({group}), holder);
    }
}

void LibraryTree::setFilter(const QString& text) {
    Document& document = m_context.document();
    if (document.selection() != m_narrowed) {
        m_unnarrowed = document.selection();
    }
    const LibraryGroup group = m_outline.placeOf(itemPickedBy(m_unnarrowed))
                                   .value_or(LibraryPlace{LibraryGroup::Clips})
                                   .group;
    m_outline.setFilter(text);
    m_rows->show(m_outline);
    document.setSelection(narrowedByFilter(m_unnarrowed));
    m_narrowed = document.selection();
    followSelection();
    if (!m_outline.isFiltered()) {
        centreOnCurrent();
    } else if (m_outline.matchesIn(group).empty()) {
        scrollToTop();
    } else {
        scrollTo(m_rows->indexOf({group}), PositionAtTop);
    }
}

Selection LibraryTree::narrowedByFilter(Selection selection) const {
    if (!m_outline.isFiltered() || selection.items.empty()) {
        return selection;
    }
    const QSet<Id> selected(selection.items.begin(), selection.items.end());
    std::vector<Id> matches;
    for (const LibraryGroup group : kLibraryGroups) {
        std::ranges::copy_if(m_outline.matchesIn(group), std::back_inserter(matches),
                             [&](Id id) { return selected.contains(id); });
    }
    return matches.empty() ? Selection()
                           : selection.pickInLibrary(m_context.document().project(), matches);
}

std::vector<LibraryPlace> LibraryTree::selectedPlaces() const {
    QModelIndexList selected = selectedIndexes();
    std::ranges::stable_partition(
        selected, [this](const QModelIndex& index) { return index == currentIndex(); });
    std::vector<LibraryPlace> places;
    for (const QModelIndex& index : std::as_const(selected)) {
        if (!m_rows->rowAt(index).place.isHeading()) {
            places.push_back(m_rows->rowAt(index).place);
        }
    }
    return places;
}

std::vector<Id> LibraryTree::selectedIds() const {
    const std::vector<LibraryPlace> places = selectedPlaces();
    std::vector<Id> ids = m_outline.itemsAt(places);
    if (!places.empty()) {
        std::ranges::stable_partition(ids, [&](Id id) { return id == places.front().id; });
    }
    return ids;
}

std::pair<QStringList, std::vector<Id>> LibraryTree::selectedFoldersAndItems() const {
    if (m_outline.isFiltered()) {
        return {{}, selectedIds()};
    }
    const std::vector<LibraryPlace> places = selectedPlaces();
    QSet<QString> picked;
    for (const LibraryPlace& place : places) {
        picked.insert(place.folder);
    }
    QStringList folders;
    std::vector<Id> items;
    for (const LibraryPlace& place : places) {
        QString above = m_outline.folderAbove(place);
        while (!above.isEmpty() && !picked.contains(above)) {
            above = folderOf(above);
        }
        if (above.isEmpty()) {
            place.isFolder() ? folders.push_back(place.folder) : items.push_back(place.id);
        }
    }
    folders.removeDuplicates();
    return {folders, items};
}

void LibraryTree::selectAll() {
    const LibraryGroup group =
        currentIndex().isValid() ? m_rows->rowAt(currentIndex()).place.group : LibraryGroup::Clips;
    const int first = m_rows->indexOf({group}).row() + 1;
    int end = first;
    while (end < m_rows->rowCount() && !m_rows->rowAt(m_rows->index(end)).place.isHeading()) {
        ++end;
    }
    if (end > first) {
        selectionModel()->select({m_rows->index(first), m_rows->index(end - 1)},
                                 QItemSelectionModel::ClearAndSelect);
    }
}

QModelIndex LibraryTree::showRow(const LibraryPlace& place) {
    if (!m_rows->indexOf(place).isValid()) {
        m_outline.openFoldersAbove(place);
        setOpen({place.group}, true);
    }
    scrollTo(m_rows->indexOf(place));
    return m_rows->indexOf(place);
}

void LibraryTree::rename(const LibraryPlace& place) {
    m_context.reveal(EditorContext::View::Library);
    if (!showRow(place).isValid()) {
        emit filterInTheWay();
    }
    edit(showRow(place));
}

void LibraryTree::addFolder() {
    emit filterInTheWay();
    const std::vector<LibraryPlace> selected = selectedPlaces();
    const LibraryPlace current =
        selected.empty() ? LibraryPlace{LibraryGroup::Clips} : selected.front();
    const QString parent = current.isFolder() ? current.folder : m_outline.folderAbove(current);
    rename(m_outline.addEmptyFolder(current.group, parent, tr("New folder")));
}

void LibraryTree::followFolder(const QString& from, const QString& to) {
    m_outline.moveFolder(from, to);
    m_rows->show(m_outline);
    followSelection();
}

bool LibraryTree::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        followFlipping();
    }
    return QListView::viewportEvent(event);
}

bool LibraryTree::foldsAt(QPoint position) const {
    const QModelIndex index = indexAt(position);
    if (!index.isValid()) {
        return false;
    }
    const LibraryRow& row = m_rows->rowAt(index);
    return row.depth == 0 ||
           (row.place.isFolder() && position.x() < LibraryDelegate::pictureLeftOf(row));
}

// A press may begin a drag into what is open, so a row is opened only on release.
void LibraryTree::mousePressEvent(QMouseEvent* event) {
    const QPoint position = event->position().toPoint();
    if (event->button() == Qt::LeftButton && foldsAt(position)) {
        const LibraryRow row = m_rows->rowAt(indexAt(position));
        setOpen(row.place, !row.isOpen);
        return;
    }
    m_pressed = event->button() == Qt::LeftButton;
    QListView::mousePressEvent(event);
}

void LibraryTree::mouseReleaseEvent(QMouseEvent* event) {
    if (m_pressed || event->button() != Qt::LeftButton || state() != NoState) {
        QListView::mouseReleaseEvent(event);
    }
    const QModelIndex index = indexAt(event->position().toPoint());
    if (!std::exchange(m_pressed, false) || !index.isValid() ||
        m_rows->rowAt(index).place.isHeading()) {
        followSelection();
        return;
    }
    const LibraryPlace place = m_rows->rowAt(index).place;
    openSelected();
    if (place.isFolder() && event->modifiers() == Qt::NoModifier) {
        setOpen(place, true);
    }
}

void LibraryTree::mouseDoubleClickEvent(QMouseEvent* event) {
    foldsAt(event->position().toPoint()) ? mousePressEvent(event)
                                         : QListView::mouseDoubleClickEvent(event);
}

void LibraryTree::keyPressEvent(QKeyEvent* event) {
    if (isEnterKey(event->key()) && state() == NoState && currentIndex().isValid() &&
        m_rows->rowAt(currentIndex()).place.id == kNoId) {
        const LibraryRow row = m_rows->rowAt(currentIndex());
        setOpen(row.place, !row.isOpen);
    } else {
        QListView::keyPressEvent(event);
    }
}

void LibraryTree::startDrag(Qt::DropActions /*actions*/) {
    const std::vector<LibraryPlace> places = selectedPlaces();
    if (!places.empty()) {
        std::vector<Id> items;
        for (const QModelIndex& index : selectedIndexes()) {
            const LibraryPlace& place = m_rows->rowAt(index).place;
            if (place.group == places.front().group && place.id != kNoId) {
                items.push_back(place.id);
            }
        }
        dragLibraryRows(m_context, *this, places.front().group, items);
    }
    m_pressed = false;
    followSelection();
}

// Files are left to the window.
void LibraryTree::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(holdsLibraryRows(*event->mimeData()) && event->source() == this);
    setState(event->isAccepted() ? DraggingState : NoState);
}

void LibraryTree::dragMoveEvent(QDragMoveEvent* event) {
    const QPoint position = event->position().toPoint();
    m_dropTarget.reset();
    if (const QModelIndex index = indexAt(position); index.isValid()) {
        const LibraryPlace& place = m_rows->rowAt(index).place;
        m_dropTarget = {place.group, kNoId,
                        place.id == kNoId ? place.folder : m_outline.folderAbove(place)};
    }
    if (std::min(position.y(), viewport()->height() - position.y()) < autoScrollMargin()) {
        startAutoScroll();
    }
    event->setAccepted(m_dropTarget.has_value());
    viewport()->update();
}

void LibraryTree::dragLeaveEvent(QDragLeaveEvent* event) {
    m_dropTarget.reset();
    QListView::dragLeaveEvent(event);
}

void LibraryTree::dropEvent(QDropEvent* event) {
    stopAutoScroll();
    setState(NoState);
    if (const std::optional<LibraryPlace> target = std::exchange(m_dropTarget, std::nullopt)) {
        event->acceptProposedAction();
        const auto [folders, items] = selectedFoldersAndItems();
        emit dropped(folders, items, target->folder);
        setOpen(*target, true);
    }
}

void LibraryTree::showEvent(QShowEvent* event) {
    QListView::showEvent(event);
    centreOnCurrent();
    followFlipping();
}

void LibraryTree::hideEvent(QHideEvent* /*event*/) {
    m_flipping.stop();
}

void LibraryTree::setOpen(const LibraryPlace& place, bool open) {
    m_outline.setOpen(place, open);
    m_rows->show(m_outline);
    followSelection();
}

void LibraryTree::followProject() {
    if (m_outline.follow(m_context.document().project())) {
        revealNewChoice();
        m_rows->show(m_outline);
        followSelection();
    }
    // The thumbnails can wait for the end of a drag.
    if (!m_context.document().isInGesture()) {
        viewport()->update();
    }
}

bool LibraryTree::revealNewChoice() {
    const Selection& selection = m_context.document().selection();
    const Id picked = itemPickedBy(selection);
    const std::optional<LibraryPlace> place = m_outline.placeOf(picked);
    if (std::exchange(m_revealed, picked) == picked || !place || !selection.items.empty()) {
        return false;
    }
    m_outline.openFoldersAbove(*place);
    return true;
}

void LibraryTree::followSelection() {
    const Selection& selection = m_context.document().selection();
    const Id picked = itemPickedBy(selection);
    const std::optional<LibraryPlace> place = m_outline.placeOf(picked);
    const QScopedValueRollback following(m_following, true);
    if (revealNewChoice()) {
        m_rows->show(m_outline);
    }
    const std::vector<Id> wanted = selection.items.empty() ? std::vector{picked} : selection.items;
    const std::vector<Id> shown = selectedIds();
    const bool isOnEmptyFolder = shown.empty() && !selectedPlaces().empty() && picked == kNoId;
    if (!isOnEmptyFolder &&
        QSet<Id>(shown.begin(), shown.end()) != QSet<Id>(wanted.begin(), wanted.end())) {
        selectRowsOf(place.value_or(LibraryPlace()).group, selection.folder, wanted);
    }
    viewport()->update();
}

void LibraryTree::selectRowsOf(LibraryGroup group, const QString& folder,
                               const std::vector<Id>& items) {
    const QSet<Id> wanted(items.begin(), items.end());
    const auto isWanted = [&](int row) {
        const LibraryPlace& place = m_rows->rowAt(m_rows->index(row)).place;
        return folder.isEmpty() || m_outline.isFiltered()
                   ? place.id != kNoId && wanted.contains(place.id)
                   : place == LibraryPlace{group, kNoId, folder};
    };
    QItemSelection rows;
    for (int row = 0; row < m_rows->rowCount(); ++row) {
        const int first = row;
        while (row < m_rows->rowCount() && isWanted(row)) {
            ++row;
        }
        if (row > first) {
            rows.select(m_rows->index(first), m_rows->index(row - 1));
        }
    }
    if (!rows.isEmpty() && !rows.contains(currentIndex())) {
        selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void LibraryTree::followFlipping() {
    if (isVisible() && (viewport()->underMouse() || m_context.playback().isPlaying())) {
        m_flipping.start(Thumbnails::kPlayingMilliseconds);
    } else {
        m_flipping.stop();
        viewport()->update();
    }
}

/// So that its neighbours show too. Queued, because the tree may not have its size yet.
void LibraryTree::centreOnCurrent() {
    QMetaObject::invokeMethod(
        this, [this] { scrollTo(currentIndex(), PositionAtCenter); }, Qt::QueuedConnection);
}

void LibraryTree::openSelected() {
    const std::vector<LibraryPlace> places = selectedPlaces();
    const std::vector<Id> ids = selectedIds();
    Document& document = m_context.document();
    if (ids.empty()) {
        // An empty folder: nothing is left for the inspector or the keys to change.
        document.setSelection(places.empty() ? document.selection() : Selection());
        return;
    }
    Selection selection = document.selection();
    const bool isSheet = findSheet(document.project(), ids.front()) != nullptr;
    const bool isOneFolder = places.size() == 1 && !m_outline.isFiltered();
    selection.pickInLibrary(document.project(), ids,
                            isOneFolder ? places.front().folder : QString());
    document.setSelection(selection);
    m_context.reveal(isSheet ? EditorContext::View::Sheet : EditorContext::View::Canvas);
    if (!isSheet) {
        m_context.reveal(EditorContext::View::Timeline);
    }
}

} // namespace ks
