#include "widgets/shell/layout/panel_area.h"

#include <QBoxLayout>
#include <QEvent>
#include <QTabBar>

namespace ks {

PanelArea::PanelArea(const QString& name, const QString& title) {
    setObjectName(name);
    setAccessibleName(title);
    setDocumentMode(true);
    setUsesScrollButtons(false);
    tabBar()->setAccessibleName(title);
    tabBar()->setDrawBase(false);
    tabBar()->setAcceptDrops(true);
    tabBar()->setChangeCurrentOnDrag(true);
}

void PanelArea::add(Panel& panel, int index) {
    index = index < 0 || index > count() ? count() : index;
    m_panels.insert(m_panels.begin() + index, &panel);
    insertTab(index, panel.page, m_iconsWidth > 0 ? QIcon() : panel.icon, panel.title);
    setTabToolTip(index, tr("Drag the tab to move this panel, or right-click it."));
    tuckTabs();
    if (panel.header != nullptr && panel.home == this) {
        setCornerWidget(panel.header);
        panel.header->show();
    }
}

void PanelArea::take(Panel& panel) {
    if (panel.header != nullptr && panel.home == this) {
        setCornerWidget(nullptr);
        static_cast<QBoxLayout*>(panel.page->layout())->insertWidget(0, panel.header);
        panel.header->show();
    }
    std::erase(m_panels, &panel);
    removeTab(indexOf(panel.page));
    tuckTabs();
}

Panel* PanelArea::panelAt(QPoint global) const {
    const int index = tabBar()->tabAt(tabBar()->mapFromGlobal(global));
    return index < 0 ? nullptr : m_panels[index];
}

void PanelArea::relabel(const Panel& panel) {
    setTabText(indexOf(panel.page), panel.title);
    setTabIcon(indexOf(panel.page), m_iconsWidth > 0 ? QIcon() : panel.icon);
    tuckTabs();
}

bool PanelArea::holdsOnlyTucked() const {
    return std::ranges::all_of(m_panels, &Panel::isTucked);
}

bool PanelArea::event(QEvent* event) {
    const bool taken = QTabWidget::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        fitTabs();
    }
    return taken;
}

void PanelArea::fitTabs() {
    const int room = width() - (cornerWidget() != nullptr ? cornerWidget()->sizeHint().width() : 0);
    const int before = tabBar()->sizeHint().width();
    const bool isCrowded = usesScrollButtons() && before + m_iconsWidth > room;
    if (isCrowded != (m_iconsWidth > 0)) {
        for (int index = 0; index < count(); ++index) {
            setTabIcon(index, isCrowded ? QIcon() : m_panels[index]->icon);
        }
        m_iconsWidth = isCrowded ? std::max(before - tabBar()->sizeHint().width(), 1) : 0;
    }
}

void PanelArea::tuckTabs() {
    for (int index = 0; index < count(); ++index) {
        const bool shows = !m_panels[index]->isTucked || holdsOnlyTucked();
        if (isTabVisible(index) != shows) {
            setTabVisible(index, shows);
        }
    }
}

} // namespace ks
