#pragma once

#include <QWidget>

namespace ks {

class PanelArea;

/// Panels in a window of their own. It is a tool window, so Qt keeps it above the main one and
/// keeps that one's shortcuts working in it.
class FloatingWindow : public QWidget {
    Q_OBJECT

public:
    explicit FloatingWindow(QWidget* workspace);

    PanelArea& area() const { return *m_area; }

signals:
    void closed();

protected:
    bool event(QEvent* event) override;

private:
    PanelArea* m_area;
};

} // namespace ks
