#include "widgets/timeline/states/input_slider.h"

#include "editing/playback.h"
#include "editing/trial.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"

#include <QBoxLayout>
#include <QSlider>

#include <cmath>

namespace ks {
namespace {

constexpr int kInputNameWidth = 76;
constexpr int kInputValueWidth = 36;

} // namespace

InputSlider::InputSlider(EditorContext& context, const QString& input, QWidget* parent)
    : QWidget(parent), m_context(context), m_input(input), m_slider(new QSlider(Qt::Horizontal)),
      m_value(new QLabel) {
    auto* name = new QLabel;
    name->setTextFormat(Qt::PlainText);
    name->setText(fontMetrics().elidedText(input, Qt::ElideRight, kInputNameWidth));
    name->setToolTip(plainToolTip(input));
    name->setFixedWidth(kInputNameWidth);
    m_value->setFixedWidth(kInputValueWidth);
    m_slider->setObjectName("try.input." + input);
    m_slider->setAccessibleName(input);
    m_slider->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(name);
    row->addWidget(m_slider, 1);
    row->addWidget(m_value);

    Playback& playback = context.playback();
    connect(m_slider, &QSlider::valueChanged, this, [this, &playback](int steps) {
        playback.trial().setInput(m_input, steps * m_step);
        playback.takeOver();
        showValue();
    });
    connect(&playback, &Playback::timeChanged, this, &InputSlider::showValue);
    connect(&playback, &Playback::movesChanged, this, &InputSlider::showValue);
}

void InputSlider::fitTo(const Character& character) {
    double least = 0;
    double most = 1;
    bool isWhole = true;
    for (const CharacterState& state : character.states) {
        for (const InputTest& test : state.when) {
            for (const std::optional<double>& bound : {test.above, test.below}) {
                if (bound && test.input == m_input) {
                    least = std::min(least, 2 * *bound);
                    most = std::max(most, 2 * *bound);
                    isWhole &= *bound == std::round(*bound);
                }
            }
            if (test.input == m_input && test.below) {
                least = std::min(least, *test.below - 1);
                isWhole &= !test.above || *test.below - *test.above > 1;
            }
        }
    }
    const double hundredth = std::pow(10, std::floor(std::log10(most - least)) - 2);
    m_step = isWhole ? std::max(hundredth, 1.0) : hundredth;
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(qRound(least / m_step), qRound(most / m_step));
    m_slider->setPageStep(std::max(1, (m_slider->maximum() - m_slider->minimum()) / 10));
    showValue();
}

void InputSlider::showValue() {
    const Playback& playback = m_context.playback();
    const double value = playback.trial().input(m_input, playback.time());
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(qRound(value / m_step));
    m_value->setText(QString::number(value, 'g', 4));
}

} // namespace ks
