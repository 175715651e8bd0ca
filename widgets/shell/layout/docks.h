#pragma once

#include "widgets/shell/layout/panel_area.h"

#include <QObject>

#include <deque>
#include <vector>

class QAction;

namespace ks {

class FloatingWindow;

/// Which area each panel is in. It moves panels between the window's sides and floating windows,
/// and remembers where they are. A side shows while it is switched on and holds a panel.
class Docks : public QObject {
    Q_OBJECT

public:
    struct Side {
        PanelArea* area = nullptr;
        QAction* shown = nullptr;
        /// Of the workspace.
        Qt::Edge edge = Qt::LeftEdge;
    };

    explicit Docks(QWidget& workspace);

    void addSide(const Side& side);
    /// Puts it at home.
    Panel& addPanel(const Panel& panel);

    QWidget& workspace() const { return m_workspace; }
    const std::vector<Side>& sides() const { return m_sides; }
    const std::vector<FloatingWindow*>& windows() const { return m_windows; }
    PanelArea& areaOf(const Panel& panel) const;

    /// Opens its side or raises its window, and shows its tab.
    void reveal(Panel& panel);
    void setTucked(Panel& panel, bool tucked);
    void move(Panel& panel, PanelArea& area, int index = -1);
    /// Gives it a window of its own, as near to that point of a screen as it fits.
    void floatAt(Panel& panel, QPoint topLeft);
    /// Floating windows show only while the workspace does.
    void showWindows(bool shown);

    void reset();
    void save() const;
    void restore();

signals:
    void areaAdded(ks::PanelArea& area);

private:
    FloatingWindow& addWindow();
    void place(Panel& panel, PanelArea& area, int index = -1);
    void placeNamed(const QStringList& names, PanelArea& area);
    void sendHome(Panel& panel);
    /// Hides the sides and deletes the windows that hold no panel.
    void tidy();

    QWidget& m_workspace;
    std::vector<Side> m_sides;
    std::vector<FloatingWindow*> m_windows;
    /// Areas point into it.
    std::deque<Panel> m_panels;
};

} // namespace ks
