#pragma once

#include "widgets/common/context/editor_context.h"

#include <QWidget>

#include <optional>

class QAction;
class QSplitter;
class QTabWidget;

namespace ks {

/// The panels of an open project: library left, views in the centre, inspector right and
/// timeline below. Their sizes, and which of them show, are remembered.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(EditorContext& context);

    void saveLayout() const;

private:
    struct Area {
        QTabWidget* tabs = nullptr;
        QAction* shown = nullptr;
    };

    Area makeArea(const QString& name, const QString& title, const QString& shortcut);
    void addPanel(const Area& area, QWidget* panel, const QString& name, const QString& title,
                  const QString& icon, std::optional<EditorContext::View> view);
    void addPanels();
    void resetLayout();
    void restoreLayout();

    EditorContext& m_context;
    Area m_left;
    Area m_right;
    Area m_bottom;
    QSplitter* m_columns;
    QSplitter* m_rows;
    QSplitter* m_upperRow;
};

} // namespace ks
