#pragma once

#include "widgets/common/context/editor_context.h"

#include <QWidget>

class QAction;
class QStackedWidget;
class QTabBar;

namespace ks {

/// The canvas, the sheet view and the contact sheet as tabs. Side by side, the canvas stays next
/// to whichever of the others is chosen.
class CentreViews : public QWidget {
    Q_OBJECT

public:
    explicit CentreViews(EditorContext& context);

private:
    void addTab(const QString& id, const QString& title, const QString& icon,
                const QString& shortcut);
    void reveal(EditorContext::View view);
    void arrange();

    EditorContext& m_context;
    QTabBar* m_tabs;
    QWidget* m_canvas;
    QStackedWidget* m_others;
    QAction* m_sideBySide = nullptr;
};

} // namespace ks
