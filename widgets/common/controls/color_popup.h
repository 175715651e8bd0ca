#pragma once

#include <QColor>
#include <QFrame>

class QLineEdit;

namespace ks {

/// Such as "#ff8000". The opacity comes first, if it counts and is not full.
QString hexOfColor(QRgb color, bool withAlpha);

/// A small picker below a colour's field, so that what it colours stays in view. Enter or a click
/// elsewhere keeps the colour, and Esc gives it up. Connect to it, and then show() it.
class ColorPopup : public QFrame {
    Q_OBJECT

public:
    /// Deletes itself when it closes.
    ColorPopup(QWidget& field, QRgb color, bool withAlpha);

signals:
    /// At each move.
    void picked(QRgb color);
    /// Comes once. Unless it is `accepted`, put the first colour back.
    void finished(bool accepted);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addPads();
    void placeAt(const QWidget& field);
    /// Keeps the hue for a grey, which has none of its own.
    void setColor(QRgb color);
    void readHex(const QString& text);
    void announce();

    /// In HSV.
    QColor m_color = QColor::fromHsv(0, 0, 0);
    bool m_withAlpha;
    QLineEdit* m_hex;
    bool m_accepted = true;
};

} // namespace ks
