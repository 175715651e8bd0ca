#pragma once

#include "runtime/ticks.h"

#include <QComboBox>
#include <QDoubleSpinBox>

#include <functional>
#include <optional>

class QMenu;

namespace ks {

/// A number to type, step, or scrub by dragging sideways. The wheel never changes it, and Enter
/// or Esc hands the keyboard back to the window.
class NumberField : public QDoubleSpinBox {
    Q_OBJECT

public:
    /// `name` is the object name; `label` is for screen readers and the tooltip.
    /// Starts as a whole number within the project's limits; see setDecimals and setRange.
    NumberField(const QString& name, const QString& label, QWidget* parent = nullptr);

    /// Shows the project's value without any signal. Leaves text alone that is being typed.
    void showValue(double value);
    /// Shows a dash, for a selection whose values differ.
    void showMixed();
    /// A dim letter or word before the number, such as "x". Set it once.
    void setCaption(const QString& caption);
    bool isScrubbing() const { return m_scrubbing; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    void stepBy(int steps) override;

signals:
    /// The user changed the value: once for a typed value, and for each move of a scrub.
    void edited(double value);
    /// Why typed text was not taken, or not as it stood.
    void refused(const QString& reason);
    void scrubStarted();
    /// `accepted` is false if Esc cancelled it.
    void scrubFinished(bool accepted);

protected:
    QString textFromValue(double value) const override;
    double valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;
    /// What the user means by the text, if anything.
    virtual std::optional<double> parse(const QString& text) const;
    virtual QString format(double value) const;
    /// Says why the text %1 could not be read.
    virtual QString refusal() const;

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    bool filterMouse(QMouseEvent* event);
    void commitText();
    void changeTo(double value);
    void endScrub(bool accepted);
    void redisplay();

    QString m_caption;
    bool m_mixed = false;
    bool m_typed = false;
    bool m_pressed = false;
    bool m_scrubbing = false;
    double m_pressX = 0;
    double m_pressValue = 0;
};

/// A time, typed as "50ms", "0.4s", "3f" or "20fps". A bare number is in milliseconds.
/// Its value() is in milliseconds; connect to timeEdited for exact ticks.
class TimeField : public NumberField {
    Q_OBJECT

public:
    /// Starts with a range from 0 to the longest duration.
    TimeField(const QString& name, const QString& label, QWidget* parent = nullptr);

    void showTime(Ticks time, int frameRate);
    /// What "3f" means.
    void setFrameRate(int frameRate);
    void setCountsFrames(bool countsFrames);
    Ticks time() const;

signals:
    void timeEdited(ks::Ticks time);

protected:
    std::optional<double> parse(const QString& text) const override;
    QString format(double value) const override;
    QString refusal() const override;

private:
    int m_frameRate = 60;
    bool m_countsFrames = false;
};

/// A drop-down list that the wheel never changes and that does not keep the keyboard on a click.
/// Connect to activated(int), which only the user causes.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    ChoiceBox(const QString& name, const QString& label, QWidget* parent = nullptr);

protected:
    /// For a showPopup() that opens a menu in place of the list.
    void showMenu(const std::function<void(QMenu&)>& fill);
    void wheelEvent(QWheelEvent* event) override;
};

/// Whether the widget is one that is typed into.
bool takesText(const QWidget* widget);

/// Takes the keyboard from a field, so that the window's keys work again.
void leaveField(QWidget* field);

} // namespace ks
