#pragma once

#include "project/model/id.h"
#include "widgets/common/context/edit_target.h"

#include <QWidget>

class QSplitter;

namespace ks {

class EditorContext;
class SkinCommands;
class SkinImporter;
class SkinPage;
class SlotList;
struct SkinPlan;

/// Dresses the preview and turns it, and makes and mends skins.
class SkinsPanel : public QWidget, public EditTarget {
    Q_OBJECT

public:
    explicit SkinsPanel(EditorContext& context, QWidget* parent = nullptr);

    SkinImporter& importer() const { return *m_importer; }
    /// Whether the project has skins or facings.
    bool isOfUse() const { return m_isOfUse; }
    bool handleEdit(EditCommand command) override;

signals:
    void useChanged();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeBar();
    /// A button that shows only while its command is likely to be wanted.
    QWidget* makeOffer(const QString& command);
    void followProject();
    void shareHeight();
    void toggle(const QString& slot, Id skin);

    void showAdded(const std::vector<Id>& skins, const std::vector<SkinPlan>& plans);

    EditorContext& m_context;
    SkinImporter* m_importer;
    SlotList* m_list;
    SkinPage* m_page;
    QWidget* m_hint;
    QSplitter* m_parts;
    SkinCommands* m_commands;
    bool m_isOfUse = false;
};

} // namespace ks
