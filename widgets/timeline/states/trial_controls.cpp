#include "widgets/timeline/states/trial_controls.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "editing/trial.h"
#include "project/queries/character_signals.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/text/menu_text.h"
#include "widgets/timeline/states/input_slider.h"
#include "widgets/timeline/states/state_rows.h"
#include "widgets/timeline/states/trial_keys.h"

#include <QBoxLayout>
#include <QPushButton>

namespace ks {
namespace {

constexpr double kFastestTrial = 10'000;
constexpr int kTriggerTextWidth = 96;

} // namespace

TrialControls::TrialControls(EditorContext& context, QWidget* parent)
    : QScrollArea(parent), m_context(context),
      m_view(new ChoiceBox("try.view", tr("How the game sees the character"))), m_keys(new QLabel),
      m_speed(new NumberField("try.speed", tr("How fast it moves, in pixels a second"))),
      m_jump(new NumberField("try.jump", tr("How high it jumps, in pixels"))),
      m_signals(new QWidget) {
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->addItems({tr("Side-on"), tr("Top-down")});
    m_keys->setObjectName("try.keys");
    m_keys->setWordWrap(true);
    m_keys->setForegroundRole(QPalette::PlaceholderText);
    auto* grid = new QGridLayout(m_signals);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    setWidget(new QWidget);
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins(6, 2, 6, 2);
    column->setSpacing(6);
    column->addWidget(m_keys);
    column->addWidget(m_signals);
    column->addLayout(makeFields());
    column->addStretch();

    Playback& playback = context.playback();
    connect(m_view, &QComboBox::activated, this, [&playback](int index) {
        // Moves along a floor mean nothing from above.
        if (const auto view = static_cast<Trial::View>(index); view != playback.trial().view()) {
            playback.trial().setView(view);
            playback.restartTrial();
        }
    });
    connect(&playback, &Playback::previewChanged, this, &TrialControls::follow);
}

QWidget* TrialControls::viewChoice() const {
    return m_view;
}

QLayout* TrialControls::makeFields() {
    Trial& trial = m_context.playback().trial();
    m_speed->setCaption(tr("Speed"));
    m_jump->setCaption(tr("Jump"));
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (NumberField* field : {m_speed, m_jump}) {
        field->setRange(1, kFastestTrial);
        row->addWidget(field, 1);
    }
    connect(m_speed, &NumberField::edited, this, [&trial](double speed) { trial.setSpeed(speed); });
    connect(m_jump, &NumberField::edited, this,
            [&trial](double height) { trial.setJumpHeight(height); });
    return row;
}

void TrialControls::follow() {
    const Character* character = openCharacter(m_context);
    if (!character) {
        return;
    }
    const Trial& trial = m_context.playback().trial();
    const bool isSideOn = trial.view() == Trial::View::SideOn;
    m_view->setCurrentIndex(static_cast<int>(trial.view()));
    m_keys->setText(isSideOn ? tr("Arrows or WASD move, Space jumps and Shift slows down.")
                             : tr("Arrows or WASD move, and Shift slows down."));
    m_speed->showValue(trial.speed());
    m_jump->showValue(trial.jumpHeight());
    m_jump->setVisible(isSideOn);
    QStringList inputs = inputNames(*character);
    inputs.removeIf(
        [driven = trial.drivenInputs()](const QString& name) { return driven.contains(name); });
    if (const QStringList triggers = triggerNames(*character);
        triggers != m_triggers || inputs != m_inputs) {
        showSignals(triggers, inputs);
    }
    m_signals->setVisible(!m_triggers.isEmpty() || !m_inputs.isEmpty());
    for (InputSlider* slider : m_signals->findChildren<InputSlider*>()) {
        slider->fitTo(*character);
    }
}

void TrialControls::showSignals(const QStringList& triggers, const QStringList& inputs) {
    m_triggers = triggers;
    m_inputs = inputs;
    qDeleteAll(m_signals->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    auto* grid = static_cast<QGridLayout*>(m_signals->layout());
    Playback& playback = m_context.playback();
    for (int index = 0; index < triggers.size(); ++index) {
        const QString& trigger = triggers[index];
        const QString letter = TrialKeys::letterOf(index);
        const QString name =
            asMenuText(fontMetrics().elidedText(trigger, Qt::ElideRight, kTriggerTextWidth));
        auto* button = new QPushButton(letter.isEmpty() ? name : tr("%1: %2").arg(letter, name));
        button->setObjectName("try.fire." + trigger);
        button->setToolTip(plainToolTip(tr("Fires the trigger “%1”.").arg(trigger)));
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [&playback, trigger] {
            playback.takeOver();
            playback.trial().fire(trigger);
        });
        grid->addWidget(button, index / 2, index % 2);
    }
    int row = int(triggers.size() + 1) / 2;
    for (const QString& input : inputs) {
        grid->addWidget(new InputSlider(m_context, input), row++, 0, 1, 2);
    }
}

} // namespace ks
