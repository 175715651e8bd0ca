#include "widgets/timeline/transport_bar.h"

#include "editing/document.h"
#include "editing/linked_sounds.h"
#include "editing/playback.h"
#include "editing/sound_player.h"
#include "project/time/time_text.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>

#include <algorithm>
#include <array>

namespace ks {
namespace {

constexpr std::array kSpeeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0};

/// Shows the playhead with a fixed number of decimals, so that it holds still while playing.
class PlayheadField : public TimeField {
public:
    using TimeField::TimeField;

    void setFramesPerSecond(int rate) { m_rate = rate; }

protected:
    QString format(double value) const override {
        return m_rate > 0 ? QString::number(static_cast<qint64>(value * m_rate / 1000 + 1e-3)) + 'f'
                          : QString::number(value / 1000, 'f', 3) + 's';
    }

private:
    int m_rate = 0;
};

} // namespace

TransportBar::TransportBar(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_context(context),
      m_speed(new ChoiceBox("playbackSpeed", tr("Playback speed"))),
      m_time(new PlayheadField("playheadTime", tr("Playhead, such as 0.4s, 50ms or 3f"))),
      m_length(new QLabel) {
    QToolBar* bar = makePanelBar("transportBar");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(bar);
    addStepping(*bar);
    bar->addSeparator();

    m_time->setFixedWidth(78);
    m_time->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_length->setObjectName("playbackLength");
    m_length->setAccessibleName(tr("Duration"));
    m_length->setForegroundRole(QPalette::PlaceholderText);
    m_length->setFixedWidth(68);
    m_length->setIndent(4);
    bar->addWidget(m_time);
    bar->addWidget(m_length);
    addSpeed(*bar);
    addMute(*bar);

    Playback& playback = context.playback();
    connect(m_time, &TimeField::timeEdited, &playback, &Playback::seek);
    connect(&playback, &Playback::timeChanged, this, &TransportBar::showTime);
    connect(&playback, &Playback::playingChanged, this, &TransportBar::showState);
    connect(&playback, &Playback::optionsChanged, this, &TransportBar::showState);
    connect(&playback, &Playback::timeUnitChanged, this, &TransportBar::showState);
    // Queued, so that asking for the duration does not compile the preview for every edit.
    connect(&playback, &Playback::previewChanged, this, &TransportBar::showState,
            Qt::QueuedConnection);
    showState();
}

void TransportBar::addStepping(QToolBar& bar) {
    Playback& playback = m_context.playback();
    const auto add = [&](CommandSpec spec, const std::function<void()>& run) {
        spec.menu = Menu::Playback;
        QAction* action = m_context.commands().add(spec, this, run);
        bar.addAction(action);
        return action;
    };
    add({.id = "playback.start",
         .text = tr("Go to Start"),
         .group = 10,
         .shortcut = "Home",
         .icon = "go-start"},
        [&playback] { playback.goToStart(); });
    add({.id = "playback.previous",
         .text = tr("Step Back"),
         .group = 10,
         .shortcut = ",",
         .icon = "step-back"},
        [&playback] { playback.step(-1); });
    m_play = add({.id = "playback.play",
                  .text = tr("Play"),
                  .shortcut = "Return; Enter",
                  .icon = "play",
                  .tip = tr("Plays or pauses. A tap of Space does too.")},
                 [&playback] { playback.togglePlaying(); });
    add({.id = "playback.next",
         .text = tr("Step Forward"),
         .group = 10,
         .shortcut = ".",
         .icon = "step-forward"},
        [&playback] { playback.step(1); });
    add({.id = "playback.end",
         .text = tr("Go to End"),
         .group = 10,
         .shortcut = "End",
         .icon = "go-end"},
        [&playback] { playback.goToEnd(); });
    m_loop = add({.id = "playback.loop",
                  .text = tr("Loop"),
                  .group = 20,
                  .shortcut = "L",
                  .icon = "loop",
                  .tip = tr("Starts the preview again when it ends."),
                  .checkable = true},
                 [&playback] { playback.setLoops(!playback.loops()); });
    m_play->setAutoRepeat(false);
}

void TransportBar::addSpeed(QToolBar& bar) {
    Playback& playback = m_context.playback();
    for (const double speed : kSpeeds) {
        m_speed->addItem(tr("%1×").arg(speed), speed);
    }
    bar.addWidget(m_speed);
    const auto choose = [&playback](int index) {
        playback.setSpeed(kSpeeds[std::clamp<int>(index, 0, kSpeeds.size() - 1)]);
    };
    connect(m_speed, &QComboBox::activated, this, choose);
    m_context.commands().add({.id = "playback.slower",
                              .text = tr("Slower"),
                              .menu = Menu::Playback,
                              .group = 25,
                              .shortcut = "["},
                             this, [this, choose] { choose(m_speed->currentIndex() - 1); });
    m_context.commands().add({.id = "playback.faster",
                              .text = tr("Faster"),
                              .menu = Menu::Playback,
                              .group = 25,
                              .shortcut = "]"},
                             this, [this, choose] { choose(m_speed->currentIndex() + 1); });
}

void TransportBar::addMute(QToolBar& bar) {
    SoundPlayer& player = m_context.soundPlayer();
    QAction* mute = m_context.commands().addToggle(
        {.id = "playback.mute",
         .text = tr("Mute Sounds"),
         .menu = Menu::Playback,
         .group = 20,
         .icon = "sound",
         .tip = tr("Silences the preview. The project keeps its sounds.")},
        this, [&player](bool muted) { player.setMuted(muted); });
    connect(mute, &QAction::toggled, this,
            [mute](bool muted) { mute->setIcon(themedIcon(muted ? "sound-off" : "sound")); });
    const auto offer = [this, mute, &bar] {
        m_context.sounds().hasAny() ? bar.addAction(mute) : bar.removeAction(mute);
    };
    connect(&m_context.sounds(), &LinkedSounds::changed, this, offer);
    offer();
}

void TransportBar::showState() {
    Playback& playback = m_context.playback();
    // A new icon lays the whole bar out again.
    if (const QString icon = playback.isPlaying() ? "pause" : "play";
        icon != m_play->icon().name()) {
        m_play->setText(playback.isPlaying() ? tr("Pause") : tr("Play"));
        m_play->setIcon(themedIcon(icon));
    }
    m_loop->setChecked(playback.loops());
    m_speed->setCurrentIndex(m_speed->findData(playback.speed()));
    const int rate = m_context.document().project().frameRate;
    static_cast<PlayheadField*>(m_time)->setFramesPerSecond(playback.countsFrames() ? rate : 0);
    m_length->setText("/ " +
                      formatTime(playback.duration(), rate,
                                 playback.countsFrames() ? TimeUnit::Frames : TimeUnit::Seconds));
    showTime();
}

void TransportBar::showTime() {
    m_time->showTime(m_context.playback().time(), m_context.document().project().frameRate);
}

} // namespace ks
