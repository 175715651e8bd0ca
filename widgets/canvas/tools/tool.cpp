#include "widgets/canvas/tools/tool.h"

#include "project/lookup.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QToolBar>

namespace ks {

Tool::Tool(CanvasView& view) : QObject(&view), m_view(view) {}

EditorContext& Tool::context() const {
    return m_view.context();
}

const Animation* Tool::animation() const {
    return findAnimation(project(), selection().subject);
}

QAction* Tool::addOption(QToolBar& bar, const QString& name, const QString& icon,
                         const QString& text, const QString& tip,
                         const std::function<void(bool)>& run) {
    QAction* action = bar.addAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text);
    action->setObjectName(name);
    action->setToolTip(tip);
    connect(action, &QAction::triggered, this, [this, run](bool checked) {
        m_view.setFocus();
        run(checked);
        m_view.refresh();
    });
    return action;
}

} // namespace ks
