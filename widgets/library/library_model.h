#pragma once

#include "widgets/library/library_outline.h"

#include <QAbstractListModel>

namespace ks {

/// The rows of an outline as one list. They hold only ids and names; the delegate reads the rest as
/// it paints.
class LibraryModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// `hint` shows while the group is empty.
    void describeGroup(LibraryGroup group, const QString& title, const QString& hint);
    /// Rows that stay are kept, with their selection.
    void show(const LibraryOutline& outline);

    /// A hint is a row of its group's heading, but deeper.
    const LibraryRow& rowAt(const QModelIndex& index) const { return m_rows[index.row()]; }
    /// Not valid if there is no such row.
    QModelIndex indexOf(const LibraryPlace& place) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    std::array<std::pair<QString, QString>, kLibraryGroups.size()> m_groupTexts;
    std::vector<LibraryRow> m_rows;
    QHash<LibraryPlace, int> m_numbers;
};

} // namespace ks
