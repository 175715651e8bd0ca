#pragma once

#include <QIcon>
#include <QTabWidget>

#include <vector>

namespace ks {

class PanelArea;

/// A tab of the workspace, which may be in any area.
struct Panel {
    /// Stable, because the settings hold it.
    QString name;
    QString title;
    QIcon icon;
    /// What the tab shows.
    QWidget* page = nullptr;
    /// Where it is at first.
    PanelArea* home = nullptr;
    /// Controls that save height by lying beside the tabs at home. Elsewhere they top the page,
    /// whose layout must then be a QBoxLayout.
    QWidget* header = nullptr;
    /// Its tab is out of sight until it is revealed, unless it has a window to itself.
    bool isTucked = false;
};

/// Panels as tabs, at a side of the window or in a window of their own.
class PanelArea : public QTabWidget {
    Q_OBJECT

public:
    PanelArea(const QString& name, const QString& title);

    /// At the end, unless `index` is that of a tab. The panel must outlive its stay.
    void add(Panel& panel, int index = -1);
    void take(Panel& panel);
    bool holds(const Panel& panel) const { return indexOf(panel.page) >= 0; }
    bool holdsOnlyTucked() const;
    /// In the order of their tabs.
    const std::vector<Panel*>& panels() const { return m_panels; }
    /// Null if there is no tab at that point of the screen.
    Panel* panelAt(QPoint global) const;
    /// Shows the panel's title and icon again, or tucks its tab away.
    void relabel(const Panel& panel);

protected:
    bool event(QEvent* event) override;

private:
    void tuckTabs();
    /// Tabs that would be cut off give up their icons first.
    void fitTabs();

    std::vector<Panel*> m_panels;
    /// The width that the icons took, or 0 while they show.
    int m_iconsWidth = 0;
};

} // namespace ks
