#pragma once

#include <QObject>

namespace ks {

/// Tells a tap of Space, which plays, from holding it to pan, wherever the focus is.
class SpaceBar : public QObject {
    Q_OBJECT

public:
    /// Starts to watch the keys of that window.
    void watch(QWidget* window);
    bool isHeld() const { return m_held; }

signals:
    /// Pressed and released with no mouse press in between.
    void tapped();
    void heldChanged(bool held);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setHeld(bool held);

    QWidget* m_window = nullptr;
    bool m_held = false;
    bool m_usedForPanning = false;
};

} // namespace ks
