#pragma once

#include "editing/selection.h"
#include "widgets/common/context/edit_target.h"
#include "widgets/common/input/pan_zoom.h"

#include <QWidget>

class QActionGroup;
class QLabel;
class QStackedWidget;
class QToolBar;
class QToolButton;

namespace ks {

class CanvasView;
class EditorContext;
class Tool;
struct CommandSpec;

/// The preview with its tool bar, the current tool's options and a one-line hint.
class CanvasPanel : public QWidget, public EditTarget, public ZoomTarget {
    Q_OBJECT

public:
    explicit CanvasPanel(EditorContext& context, QWidget* parent = nullptr);

    CanvasView& view() const { return *m_view; }

    bool handleEdit(EditCommand command) override;
    bool nudge(QPoint delta) override;
    void zoomToFit() override;
    void zoomBy(int steps) override;
    void zoomToActualSize() override;

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addTools();
    QAction* addTool(Tool* tool, CommandSpec spec);
    void addOptions(Tool* tool, const QString& id);
    void useTool(Tool* tool);
    QWidget* makeBackButton();
    QLayout* makeFooter();
    void followSelection();
    void updateControls();

    EditorContext& m_context;
    CanvasView* m_view;
    QToolBar* m_toolBar;
    QActionGroup* m_tools;
    QStackedWidget* m_options;
    QLabel* m_hint;
    QLabel* m_notice;
    QToolButton* m_zoom;
    QAction* m_selectTool = nullptr;
    QAction* m_socketTool = nullptr;
    QAction* m_hitboxTool = nullptr;
    QAction* m_pathTool = nullptr;
    /// In the order of their bars of options. The first is Select.
    std::vector<Tool*> m_allTools;
    Tool* m_characterTool = nullptr;
    Selection m_selection;
};

} // namespace ks
