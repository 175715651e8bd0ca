#pragma once

#include "editing/selection.h"
#include "widgets/library/library_model.h"

#include <QListView>
#include <QTimer>

namespace ks {

class EditorContext;

/// The library's rows, and what the mouse and the keyboard do with them.
class LibraryTree : public QListView {
    Q_OBJECT

public:
    explicit LibraryTree(EditorContext& context);

    /// Call once for each group. `hint` shows while it is empty; its + triggers `add`.
    void addGroup(LibraryGroup group, const QString& title, const QString& hint, QAction* add);
    void setFilter(const QString& text);
    const LibraryOutline& outline() const { return m_outline; }
    const LibraryModel& rows() const { return *m_rows; }

    /// The current one first.
    std::vector<LibraryPlace> selectedPlaces() const;
    /// The things that those stand for, each once.
    std::vector<Id> selectedIds() const;
    /// The selected folders, unless a filter hides part of them, and the things outside those.
    std::pair<QStringList, std::vector<Id>> selectedFoldersAndItems() const;
    /// Selects all that the current group shows.
    void selectAll() override;

    /// Opens what hides the row and scrolls to it. Not valid if the filter hides it.
    QModelIndex showRow(const LibraryPlace& place);
    void rename(const LibraryPlace& place);
    /// Makes one beside the current row, or in it if it is a folder, and asks for its name.
    void addFolder();
    /// Call it once a folder has moved, or with an empty `to` gone.
    void followFolder(const QString& from, const QString& to);

    /// Thumbnails play while the mouse is over the library, or the preview plays.
    bool playsThumbnails() const { return m_flipping.isActive(); }
    /// The folder or heading that a drag would drop into.
    const std::optional<LibraryPlace>& dropTarget() const { return m_dropTarget; }

signals:
    /// A row that has to be seen does not match the filter.
    void filterInTheWay();
    void renamed(const ks::LibraryPlace& place, const QString& name);
    void dropped(const QStringList& folders, const std::vector<ks::Id>& items, const QString& into);

protected:
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyboardSearch(const QString& /*search*/) override {}

private:
    void setOpen(const LibraryPlace& place, bool open);
    bool foldsAt(QPoint position) const;
    /// An edit must not reach selected things that the filter hides.
    Selection narrowedByFilter(Selection selection) const;
    void followProject();
    /// Only a new choice opens folders, so that they fold even when they hold it.
    bool revealNewChoice();
    void followSelection();
    void selectRowsOf(LibraryGroup group, const QString& folder, const std::vector<Id>& items);
    void followFlipping();
    void centreOnCurrent();
    void openSelected();

    EditorContext& m_context;
    LibraryOutline m_outline;
    LibraryModel* m_rows;
    QTimer m_flipping;
    /// The thing whose folders were last opened to show it.
    Id m_revealed = kNoId;
    /// The selection before and after the filter last narrowed it, so that it can widen again.
    Selection m_unnarrowed;
    Selection m_narrowed;
    std::optional<LibraryPlace> m_dropTarget;
    bool m_pressed = false;
    bool m_following = false;
};

} // namespace ks
