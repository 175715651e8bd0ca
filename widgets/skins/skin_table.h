#pragma once

#include "formats/import/skin_import.h"

#include <QTreeWidget>

namespace ks {

class EditorContext;

/// Which file a skin has for each sheet, what is missing and what does not fit. A click on a row
/// offers the ways to mend it.
class SkinTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit SkinTable(EditorContext& context);

    void showSkin(Id skin);
    /// Keeps the files that came with a skin and got no sheet, so that they can be given one.
    void keepSpareFiles(Id skin, const SkinPlan& plan);
    void scrollToSheet(Id sheet);
    /// How much matches, and what the first trouble is.
    const QString& summary() const { return m_summary; }

signals:
    void summaryChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    std::vector<SkinFile> spareFiles() const;
    QTreeWidgetItem* addRow(const QString& sheet, const QString& file, const QIcon& icon,
                            const QString& tip);
    void showMenu(const QTreeWidgetItem* item);
    void fillSheetMenu(QMenu& menu, const Sheet& sheet);
    void fillSpareMenu(QMenu& menu, const SkinFile& file);
    void leaveOut(const std::vector<Id>& sheets);
    void useFile(Id sheet, const QString& path, const std::optional<QStringList>& layers = {});

    EditorContext& m_context;
    Id m_skin = kNoId;
    QHash<Id, std::vector<SkinFile>> m_spares;
    QString m_summary;
};

} // namespace ks
