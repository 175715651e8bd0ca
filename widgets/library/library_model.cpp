#include "widgets/library/library_model.h"

#include <utility>

namespace ks {

void LibraryModel::describeGroup(LibraryGroup group, const QString& title, const QString& hint) {
    m_groupTexts[static_cast<std::size_t>(group)] = {title, hint};
}

void LibraryModel::show(const LibraryOutline& outline) {
    emit layoutAboutToBeChanged();
    const std::vector<LibraryRow> before = std::exchange(m_rows, {});
    m_numbers.clear();
    for (const LibraryGroup group : kLibraryGroups) {
        const auto& [title, hint] = m_groupTexts[static_cast<std::size_t>(group)];
        if (group == LibraryGroup::Characters && outline.isEmpty(group)) {
            continue;
        }
        std::vector<LibraryRow> rows = outline.rowsOf(group);
        rows.front().text = title;
        for (const LibraryRow& row : rows) {
            m_numbers.insert(row.place, static_cast<int>(m_rows.size()));
            m_rows.push_back(row);
        }
        if (rows.size() == 1 && rows.front().isOpen && outline.isEmpty(group)) {
            m_rows.push_back({{group}, hint, 1});
        }
    }
    const QModelIndexList old = persistentIndexList();
    QModelIndexList moved;
    for (const QModelIndex& index : old) {
        moved.append(indexOf(before[index.row()].place));
    }
    changePersistentIndexList(old, moved);
    emit layoutChanged();
}

QModelIndex LibraryModel::indexOf(const LibraryPlace& place) const {
    return index(m_numbers.value(place, -1));
}

int LibraryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const {
    return role == Qt::DisplayRole || role == Qt::EditRole ? rowAt(index).text : QVariant();
}

Qt::ItemFlags LibraryModel::flags(const QModelIndex& index) const {
    if (!index.isValid() || rowAt(index).place.isHeading()) {
        return index.isValid() && rowAt(index).depth == 0 ? Qt::ItemIsEnabled : Qt::NoItemFlags;
    }
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsDragEnabled;
}

} // namespace ks
