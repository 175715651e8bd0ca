#include "widgets/shell/layout/panel_mover.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/text/menu_text.h"
#include "widgets/shell/layout/docks.h"
#include "widgets/shell/layout/floating_window.h"

#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QMenu>
#include <QScreen>
#include <QTabBar>

namespace ks {
namespace {

/// So that a hasty click on a tab moves nothing.
constexpr int kTabDragThreshold = 20;
constexpr int kEdgeWidth = 48;
constexpr QPoint kBesideTheMouse(16, 16);

QRect rectOnScreen(const QWidget& widget) {
    return {widget.mapToGlobal(QPoint()), widget.size()};
}

/// Where a side that does not show takes a panel.
QRect stripAlong(Qt::Edge edge, QRect whole) {
    if (edge == Qt::LeftEdge) {
        whole.setWidth(kEdgeWidth);
    } else if (edge == Qt::RightEdge) {
        whole.setLeft(whole.right() - kEdgeWidth);
    } else {
        whole.setTop(whole.bottom() - kEdgeWidth);
    }
    return whole;
}

} // namespace

PanelMover::PanelMover(Docks& docks, PanelArea& area)
    : QObject(&area), m_docks(docks), m_area(area), m_runner(*area.tabBar()) {
    area.tabBar()->installEventFilter(this);
    connect(&m_runner, &DragRunner::ended, this, &PanelMover::hideLanding);
}

bool PanelMover::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ContextMenu) {
        const auto& request = *static_cast<QContextMenuEvent*>(event);
        Panel* panel = request.reason() == QContextMenuEvent::Mouse
                           ? m_area.panelAt(request.globalPos())
                           : m_area.panels()[m_area.currentIndex()];
        if (panel != nullptr) {
            showMenu(*panel, request.globalPos());
        }
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress) {
        const auto& press = *static_cast<QMouseEvent*>(event);
        if (Panel* panel = m_area.panelAt(press.globalPosition().toPoint());
            panel != nullptr && press.button() == Qt::LeftButton) {
            m_area.setCurrentWidget(panel->page);
            m_runner.start(press, dragOf(*panel));
            return true;
        }
    }
    return false;
}

Drag PanelMover::dragOf(Panel& panel) {
    return {.move = [this, &panel](const Pointer&) { showLanding(panel); },
            .drop = [this, &panel] { drop(panel); },
            .threshold = kTabDragThreshold};
}

QPoint PanelMover::mouse() const {
    return m_area.tabBar()->mapToGlobal(m_runner.mouse().toPoint());
}

PanelMover::Landing PanelMover::landing() const {
    for (const FloatingWindow* window : m_docks.windows()) {
        if (const QRect rect = rectOnScreen(*window); rect.contains(mouse())) {
            return {&window->area(), rect};
        }
    }
    const QRect whole = rectOnScreen(m_docks.workspace());
    for (const bool shown : {false, true}) {
        for (const Docks::Side& side : m_docks.sides()) {
            const QRect rect = shown ? rectOnScreen(*side.area) : stripAlong(side.edge, whole);
            if (side.area->isVisible() == shown && rect.contains(mouse())) {
                return {side.area, rect};
            }
        }
    }
    return {};
}

void PanelMover::showLanding(const Panel& panel) {
    if (m_caption == nullptr) {
        m_caption = new QLabel(&m_area, Qt::ToolTip);
        m_caption->setMargin(6);
        m_caption->setFrameShape(QFrame::StyledPanel);
        // Esc must reach the drag.
        m_area.tabBar()->setFocus();
    }
    const Landing place = landing();
    m_caption->setText(
        (place.area != nullptr ? tr("Dock %1 here") : tr("Float %1 here")).arg(panel.title));
    m_caption->adjustSize();
    m_caption->move(mouse() + kBesideTheMouse);
    m_caption->show();

    QWidget* window = place.area != nullptr ? place.area->window() : nullptr;
    if (m_outline != nullptr && m_outline->parentWidget() != window) {
        delete m_outline;
    }
    if (window != nullptr) {
        if (m_outline == nullptr) {
            m_outline = new QRubberBand(QRubberBand::Rectangle, window);
            m_outline->setObjectName("panelLanding");
        }
        m_outline->setGeometry({window->mapFromGlobal(place.rect.topLeft()), place.rect.size()});
        m_outline->show();
    }
}

void PanelMover::hideLanding() {
    delete m_outline;
    if (m_caption != nullptr) {
        delete m_caption;
        m_area.tabBar()->clearFocus();
    }
}

void PanelMover::drop(Panel& panel) {
    const Landing place = landing();
    if (place.area == nullptr) {
        m_docks.floatAt(panel, mouse() - kBesideTheMouse);
        return;
    }
    const Panel* under = place.area->isVisible() ? place.area->panelAt(mouse()) : nullptr;
    if (under != nullptr) {
        m_docks.move(panel, *place.area, place.area->indexOf(under->page));
    } else if (place.area != &m_area) {
        m_docks.move(panel, *place.area);
    }
}

void PanelMover::showMenu(Panel& panel, QPoint global) {
    // The choice may close this area's window, so the menu belongs to the workspace.
    QMenu* menu = makePopupMenu(&m_docks.workspace());
    Docks* docks = &m_docks;
    const auto addFloating = [&](const QString& text, QPoint topLeft) {
        menu->addAction(text, docks, [docks, &panel, topLeft] { docks->floatAt(panel, topLeft); });
    };
    if (m_area.window() == m_docks.workspace().window() || m_area.count() > 1) {
        addFloating(tr("Float"), global);
    }
    for (const QScreen* screen : QGuiApplication::screens()) {
        if (screen != m_area.screen()) {
            addFloating(tr("Move to Screen %1").arg(asMenuText(screen->name())),
                        screen->availableGeometry().topLeft() + kBesideTheMouse);
        }
    }
    for (const Docks::Side& side : m_docks.sides()) {
        if (side.area != &m_area) {
            menu->addAction(side.edge == Qt::LeftEdge    ? tr("Dock on the Left")
                            : side.edge == Qt::RightEdge ? tr("Dock on the Right")
                                                         : tr("Dock at the Bottom"),
                            docks, [docks, &panel, side] { docks->move(panel, *side.area); });
        }
    }
    menu->popup(global);
}

} // namespace ks
