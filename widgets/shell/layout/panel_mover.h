#pragma once

#include "widgets/common/input/drag_runner.h"

#include <QLabel>
#include <QPointer>
#include <QRubberBand>

namespace ks {

class Docks;
class PanelArea;
struct Panel;

/// Lets the user move the panels of one area, by dragging a tab or through its menu.
class PanelMover : public QObject {
    Q_OBJECT

public:
    /// It belongs to the area.
    PanelMover(Docks& docks, PanelArea& area);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Without an area, the panel would float.
    struct Landing {
        PanelArea* area = nullptr;
        /// What to light up, on the screen.
        QRect rect;
    };

    Drag dragOf(Panel& panel);
    QPoint mouse() const;
    Landing landing() const;
    void showLanding(const Panel& panel);
    void hideLanding();
    void drop(Panel& panel);
    void showMenu(Panel& panel, QPoint global);

    Docks& m_docks;
    PanelArea& m_area;
    DragRunner m_runner;
    QPointer<QRubberBand> m_outline;
    QPointer<QLabel> m_caption;
};

} // namespace ks
