#pragma once

#include "project/id.h"

#include <QTreeWidget>

#include <array>
#include <vector>

namespace ks {

class EditorContext;

/// The library's list. Rows hold only ids and names; the delegate reads the rest as it paints.
class LibraryTree : public QTreeWidget {
    Q_OBJECT

public:
    enum Group : std::uint8_t { Sheets, Clips, Animations };
    static constexpr int kIdRole = Qt::UserRole;

    explicit LibraryTree(EditorContext& context);

    /// Call once for each group, in order. `hint` shows while it is empty; its + triggers `add`.
    void addGroup(Group group, const QString& title, const QString& hint, QAction* add);
    void setFilter(const QString& text);
    /// The current one first.
    std::vector<Id> selectedIds() const;
    Id idAt(QPoint position) const;
    /// Null if there is no such row.
    QTreeWidgetItem* rowOf(Id id) const { return m_rows.value(id); }
    /// Its index in the project's list.
    int placeOf(Id id) const;
    void rename(Id id);

signals:
    /// A row that has to be seen does not match the filter.
    void filterInTheWay();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void showEvent(QShowEvent* event) override;
    void keyboardSearch(const QString& /*search*/) override {}

private:
    struct Entry {
        Id id = kNoId;
        QString name;
        bool operator==(const Entry&) const = default;
    };

    void followProject();
    void showEntries(Group group, const std::vector<Entry>& entries);
    void followSelection();
    void centreOnCurrent();
    void openCurrent();

    EditorContext& m_context;
    std::array<std::vector<Entry>, 3> m_entries;
    QHash<Id, QTreeWidgetItem*> m_rows;
    QString m_filter;
    bool m_pressed = false;
    bool m_following = false;
};

} // namespace ks
