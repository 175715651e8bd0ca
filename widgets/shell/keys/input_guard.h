#pragma once

#include <QObject>

namespace ks {

/// Makes the field that is being typed in, if any, take its text and give up the keyboard.
void finishTyping(const QWidget& window);

/// Settles, for every control of a window, which keys are the control's and which the window's,
/// and keeps the wheel from changing values.
class InputGuard : public QObject {
public:
    explicit InputGuard(QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_window;
};

} // namespace ks
