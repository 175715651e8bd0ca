#include "widgets/common/controls/fields.h"

#include "project/time/time_text.h"
#include "runtime/limits.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/input/keys.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSignalBlocker>

#include <cmath>

namespace ks {
namespace {

constexpr int kCaptionInset = 6;
constexpr double kScrubPixelsPerStep = 4;
constexpr int kShiftFactor = 10;

/// Such a key is left to the window's commands.
bool cannotStartNumber(const QKeyEvent& event, int decimals) {
    const int key = event.key();
    const bool letter = key >= Qt::Key_A && key <= Qt::Key_Z;
    const bool point = key == Qt::Key_Comma || key == Qt::Key_Period;
    return event.modifiers() == Qt::NoModifier &&
           (letter || key == Qt::Key_Home || key == Qt::Key_End || (point && decimals == 0));
}

} // namespace

NumberField::NumberField(const QString& name, const QString& label, QWidget* parent)
    : QDoubleSpinBox(parent) {
    setObjectName(name);
    setAccessibleName(label);
    setToolTip(tr("%1\nType, or drag sideways.").arg(label));
    setDecimals(0);
    setRange(-limits::kMagnitude, limits::kMagnitude);
    setKeyboardTracking(false);
    setButtonSymbols(NoButtons);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    lineEdit()->installEventFilter(this);
    lineEdit()->setCursor(Qt::SizeHorCursor);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] { m_typed = true; });
}

void NumberField::showValue(double value) {
    if (m_typed || m_scrubbing || (!m_mixed && value == this->value())) {
        return;
    }
    m_mixed = false;
    const QSignalBlocker blocker(this);
    setValue(value);
}

void NumberField::showMixed() {
    if (!m_typed && !m_scrubbing && !m_mixed) {
        m_mixed = true;
        redisplay();
    }
}

void NumberField::setCaption(const QString& caption) {
    m_caption = caption;
    auto* label = new QLabel(caption);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* layout = new QHBoxLayout(lineEdit());
    layout->setContentsMargins(2, 0, 0, 0);
    layout->addWidget(label);
    lineEdit()->setTextMargins(fontMetrics().horizontalAdvance(caption) + kCaptionInset, 0, 0, 0);
    updateGeometry();
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance(m_caption + "-0000.0" + suffix()) + 2 * kCaptionInset,
            QDoubleSpinBox::sizeHint().height()};
}

QSize NumberField::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance(m_caption + "-000") + 2 * kCaptionInset,
            sizeHint().height()};
}

void NumberField::stepBy(int steps) {
    commitText();
    const bool shifted = QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
    changeTo(value() + steps * singleStep() * (shifted ? kShiftFactor : 1));
    selectAll();
}

QString NumberField::textFromValue(double value) const {
    return m_mixed ? QString(u'\u2014') : format(value);
}

// Typed text is read by commitText alone, so the base class never changes the value.
double NumberField::valueFromText(const QString& /*text*/) const {
    return value();
}

QValidator::State NumberField::validate(QString& /*text*/, int& /*position*/) const {
    return QValidator::Acceptable;
}

std::optional<double> NumberField::parse(const QString& text) const {
    bool read = false;
    const double number = QString(text).replace(',', '.').toDouble(&read);
    return read && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QString NumberField::format(double value) const {
    QString text = QString::number(value == 0 ? 0 : value, 'f', decimals());
    while (text.contains('.') && (text.endsWith('0') || text.endsWith('.'))) {
        text.chop(1);
    }
    return text;
}

QString NumberField::refusal() const {
    return tr("\u201c%1\u201d was not taken. It must be a number.");
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool untouched = !m_typed && lineEdit()->hasSelectedText();
        if ((!m_typed && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) ||
            (untouched && cannotStartNumber(*key, decimals()))) {
            event->ignore();
            return true;
        }
        if (endsTyping(key->key()) || key->key() == Qt::Key_Up || key->key() == Qt::Key_Down) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::FocusIn) {
        lineEdit()->setCursor(Qt::IBeamCursor);
        // A click may turn into a scrub, so it starts typing only once it is released.
        m_pressed = static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason;
    } else if (event->type() == QEvent::Hide && m_scrubbing) {
        endScrub(true);
    }
    return QDoubleSpinBox::event(event);
}

bool NumberField::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress || type == QEvent::MouseMove ||
        type == QEvent::MouseButtonRelease) {
        return filterMouse(static_cast<QMouseEvent*>(event));
    }
    return QDoubleSpinBox::eventFilter(watched, event);
}

bool NumberField::filterMouse(QMouseEvent* event) {
    const double x = event->globalPosition().x();
    if (event->type() == QEvent::MouseButtonPress) {
        m_pressed = event->button() == Qt::LeftButton && (m_pressed || !hasFocus());
        m_pressX = x;
        m_pressValue = value();
        return m_pressed;
    }
    if (!m_pressed) {
        return false;
    }
    if (event->type() == QEvent::MouseButtonRelease) {
        if (m_scrubbing) {
            endScrub(true);
        } else {
            m_pressed = false;
            setFocus();
            selectAll();
        }
        return true;
    }
    if (!m_scrubbing && std::abs(x - m_pressX) >= kScrubPixelsPerStep) {
        m_scrubbing = true;
        lineEdit()->setCursor(Qt::SizeHorCursor);
        emit scrubStarted();
    }
    if (m_scrubbing) {
        const double steps = std::trunc((x - m_pressX) / kScrubPixelsPerStep);
        const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
        changeTo(m_pressValue + steps * singleStep() * (shifted ? kShiftFactor : 1));
    }
    return true;
}

void NumberField::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (!endsTyping(event->key())) {
        QDoubleSpinBox::keyPressEvent(event);
        return;
    }
    const bool cancels = event->key() == Qt::Key_Escape;
    if (m_scrubbing) {
        endScrub(!cancels);
        return;
    }
    m_typed = m_typed && !cancels;
    commitText();
    leaveField(this);
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        commitText();
        lineEdit()->setCursor(Qt::SizeHorCursor);
    }
    QDoubleSpinBox::focusOutEvent(event);
}

void NumberField::commitText() {
    if (std::exchange(m_typed, false)) {
        QString text = lineEdit()->text().trimmed();
        const QString unit = suffix().trimmed();
        if (text.endsWith(unit, Qt::CaseInsensitive)) {
            text.chop(unit.size());
        }
        const std::optional<double> typed = parse(text.mid(prefix().size()));
        if (typed) {
            changeTo(*typed);
        }
        if (!typed && !text.isEmpty()) {
            emit refused(refusal().arg(text.trimmed()));
        } else if (typed && (*typed < minimum() || *typed > maximum())) {
            emit refused((*typed < minimum() ? tr("\u201c%1\u201d is too little, so it became %2.")
                                             : tr("\u201c%1\u201d is too much, so it became %2."))
                             .arg(text.trimmed(),
                                  format(std::clamp(*typed, minimum(), maximum())) + suffix()));
        }
    }
    redisplay();
}

void NumberField::changeTo(double value) {
    const double before = this->value();
    const bool wasMixed = std::exchange(m_mixed, false);
    setValue(value);
    if (wasMixed || this->value() != before) {
        emit edited(this->value());
    }
}

void NumberField::endScrub(bool accepted) {
    if (!accepted) {
        changeTo(m_pressValue);
    }
    m_pressed = false;
    m_scrubbing = false;
    emit scrubFinished(accepted);
    leaveField(this);
}

void NumberField::redisplay() {
    const QSignalBlocker blocker(this);
    // Setting the prefix is the one way to have the text written again.
    setPrefix(prefix());
}

TimeField::TimeField(const QString& name, const QString& label, QWidget* parent)
    : NumberField(name, label, parent) {
    // Enough places to hold any tick.
    setDecimals(7);
    setRange(0, toSeconds(limits::kDuration) * 1000);
    setSingleStep(10);
    setToolTip(tr("%1\nType 50ms, 0.4s or 3f (frames), or drag sideways.").arg(label));
    connect(this, &NumberField::edited, this, [this] { emit timeEdited(time()); });
}

void TimeField::showTime(Ticks time, int frameRate) {
    setFrameRate(frameRate);
    showValue(static_cast<double>(time) / kTicksPerMillisecond);
}

void TimeField::setFrameRate(int frameRate) {
    if (std::exchange(m_frameRate, frameRate) != frameRate && !hasFocus()) {
        setPrefix(prefix());
    }
}

void TimeField::setCountsFrames(bool countsFrames) {
    if (std::exchange(m_countsFrames, countsFrames) != countsFrames && !hasFocus()) {
        setPrefix(prefix());
    }
}

Ticks TimeField::time() const {
    return roundTicks(value() * kTicksPerMillisecond);
}

std::optional<double> TimeField::parse(const QString& text) const {
    const std::optional<Ticks> time = parseTime(text, m_frameRate);
    return time ? std::optional(static_cast<double>(*time) / kTicksPerMillisecond) : std::nullopt;
}

QString TimeField::format(double value) const {
    return shownTime(roundTicks(value * kTicksPerMillisecond), m_frameRate, m_countsFrames);
}

QString TimeField::refusal() const {
    return tr("\u201c%1\u201d was not taken. It must be a time, such as 50ms, 0.4s, 3f or 20fps.");
}

ChoiceBox::ChoiceBox(const QString& name, const QString& label, QWidget* parent)
    : QComboBox(parent) {
    setObjectName(name);
    setAccessibleName(label);
    setToolTip(label);
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
}

void ChoiceBox::showMenu(const std::function<void(QMenu&)>& fill) {
    QMenu* menu = makePopupMenu(this);
    // A click on the box closes the menu, and must not open it again.
    menu->setAttribute(Qt::WA_NoMouseReplay);
    fill(*menu);
    connect(menu, &QMenu::aboutToHide, this, &QComboBox::hidePopup);
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

void ChoiceBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

bool takesText(const QWidget* widget) {
    // A list asks for an input method too when its current item can be renamed.
    return widget->testAttribute(Qt::WA_InputMethodEnabled) &&
           !widget->inherits("QAbstractItemView");
}

void leaveField(QWidget* field) {
    if (field->hasFocus()) {
        field->clearFocus();
    }
}

} // namespace ks
