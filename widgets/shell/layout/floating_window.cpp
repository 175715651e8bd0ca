#include "widgets/shell/layout/floating_window.h"

#include "widgets/shell/layout/panel_area.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>

namespace ks {

FloatingWindow::FloatingWindow(QWidget* workspace)
    : QWidget(workspace, Qt::Tool), m_area(new PanelArea("floatingArea", tr("Floating Panel"))) {
    setObjectName("floatingWindow");
    setAcceptDrops(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_area);
    connect(m_area, &QTabWidget::currentChanged, this,
            [this](int index) { setWindowTitle(m_area->tabText(index)); });
}

bool FloatingWindow::event(QEvent* event) {
    QWidget* mainWindow = parentWidget()->window();
    switch (event->type()) {
    case QEvent::Close:
        emit closed();
        break;
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            return QApplication::sendEvent(mainWindow, event);
        }
        break;
    case QEvent::WindowActivate:
        // Both windows get this. Qt would hand the keys to the first control, which keeps some.
        if (QWidget* active = QApplication::activeWindow();
            (active == this || active == mainWindow) && active->focusWidget() == nullptr) {
            active->setFocus(Qt::ActiveWindowFocusReason);
        }
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

} // namespace ks
