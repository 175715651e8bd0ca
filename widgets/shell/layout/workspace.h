#pragma once

#include "widgets/common/context/editor_context.h"

#include <QWidget>

#include <optional>

class QSplitter;

namespace ks {

class Docks;
class PanelArea;
class SkinsPanel;
struct Panel;

/// The panels of an open project round the views in the centre. At first the library is on the
/// left, the inspector on the right and the timeline below. The layout is remembered.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(EditorContext& context);

    void saveLayout() const;
    SkinsPanel& skins() const { return *m_skins; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    PanelArea* addSide(const QString& name, const QString& title, const QString& shortcut,
                       Qt::Edge edge);
    Panel& addPanel(PanelArea* home, QWidget* widget, const QString& name, const QString& title,
                    const QString& icon, std::optional<EditorContext::View> view,
                    QWidget* header = nullptr);
    void addPanels();
    void resetLayout();
    void restoreLayout();

    EditorContext& m_context;
    Docks* m_docks;
    SkinsPanel* m_skins = nullptr;
    PanelArea* m_left;
    PanelArea* m_right;
    PanelArea* m_bottom;
    QSplitter* m_columns;
    QSplitter* m_rows;
    QSplitter* m_upperRow;
};

} // namespace ks
