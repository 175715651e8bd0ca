#include "widgets/timeline/clip/clip_bar.h"

#include "project/edits/clip_edits.h"
#include "project/lookup.h"
#include "widgets/common/commands.h"
#include "widgets/common/controls.h"
#include "widgets/common/editor_context.h"
#include "widgets/common/fields.h"
#include "widgets/theme/icons.h"
#include "widgets/timeline/clip/clip_view.h"

#include <QBoxLayout>

#include <algorithm>

namespace ks {
namespace {

using TimeEdit = void (*)(Project&, Id, const std::vector<int>&, Ticks);

/// A typed time is one undo step, and so is a whole scrub of the field.
void editTimeWith(TimeField& field, ClipView& view, const QString& name, TimeEdit change) {
    Document& document = view.context().document();
    QObject::connect(&field, &NumberField::scrubStarted, &view,
                     [&document, name] { document.beginGesture(name); });
    QObject::connect(&field, &NumberField::scrubFinished, &view, [&document](bool accepted) {
        accepted ? document.commitGesture() : document.cancelGesture();
    });
    QObject::connect(
        &field, &TimeField::timeEdited, &view, [=, &field, &view, &document](Ticks time) {
            const auto edit = [&](Project& project) {
                change(project, view.clip().id, view.targetSteps(), time);
            };
            field.isScrubbing() ? document.updateGesture(edit) : document.edit(name, edit);
        });
}

QLabel* makeDimLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setContentsMargins(6, 0, 4, 0);
    return label;
}

} // namespace

ClipBar::ClipBar(ClipView& view, QWidget* name)
    : m_view(view), m_direction(new ChoiceBox("clipDirection", tr("Direction"))),
      m_passes(new ChoiceBox("clipPasses", tr("How often the clip plays"))),
      m_scope(makeDimLabel({})),
      m_duration(new TimeField("stepDuration", tr("Duration of each step, such as 50ms or 3f"))),
      m_total(new TimeField("stepsTotal",
                            tr("Duration of the steps together, keeping their proportions"))) {
    QToolBar* bar = makePanelBar("clipBar");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(bar);
    name->setFixedWidth(140);
    bar->addWidget(name);
    addPlaying(*bar);
    bar->addSeparator();
    addTiming(*bar);
    bar->addSeparator();
    addButtons(*bar);

    const Document& document = view.context().document();
    connect(&document, &Document::projectChanged, this, &ClipBar::showClip);
    connect(&document, &Document::selectionChanged, this, &ClipBar::showClip);
    showClip();
}

void ClipBar::addPlaying(QToolBar& bar) {
    m_direction->addItem(themedIcon("forward"), tr("Forward"));
    m_direction->addItem(themedIcon("reverse"), tr("Reverse"));
    m_direction->addItem(themedIcon("ping-pong"), tr("Ping-pong"));
    m_direction->addItem(themedIcon("ping-pong"), tr("Ping-pong, reversed"));
    m_passes->addItem(themedIcon("loop"), tr("Loops"), 0);
    m_passes->addItem(themedIcon("stop"), tr("Plays once"), 1);
    for (const int passes : {2, 3, 4}) {
        m_passes->addItem(themedIcon("loop"), tr("%1 passes").arg(passes), passes);
    }
    for (ChoiceBox* box : {m_direction, m_passes}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    }
    bar.addWidget(m_direction);
    bar.addWidget(m_passes);

    Document& document = m_view.context().document();
    connect(m_direction, &QComboBox::activated, this, [this, &document](int index) {
        document.edit(tr("Set Direction"), [&](Project& project) {
            editClip(project, m_view.clip().id).direction = static_cast<Direction>(index);
        });
    });
    connect(m_passes, &QComboBox::activated, this, [this, &document] {
        document.edit(tr("Set Looping"), [&](Project& project) {
            editClip(project, m_view.clip().id).passes = m_passes->currentData().toInt();
        });
    });
}

void ClipBar::addTiming(QToolBar& bar) {
    m_scope->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 steps").arg(888)) + 12);
    m_scope->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    bar.addWidget(m_scope);
    m_duration->setCaption(tr("each"));
    m_total->setCaption(tr("total"));
    for (TimeField* field : {m_duration, m_total}) {
        field->setMinimum(1);
        field->setFixedWidth(112);
        bar.addWidget(field);
    }
    editTimeWith(*m_duration, m_view, tr("Set Duration"), setStepDurations);
    editTimeWith(*m_total, m_view, tr("Stretch Steps"), retimeSteps);
}

void ClipBar::addButtons(QToolBar& bar) {
    Commands& commands = m_view.context().commands();
    m_reverse = commands.add({.id = "clip.reverse",
                              .text = tr("Reverse Steps"),
                              .menu = Menu::Clip,
                              .group = 30,
                              .icon = "flip-x",
                              .tip = tr("Reverses the order of the selected steps, or of all.")},
                             this, [this] { m_view.reverse(); });
    m_addEvent =
        commands.add({.id = "clip.addEvent",
                      .text = tr("Add Event"),
                      .menu = Menu::Clip,
                      .group = 30,
                      .shortcut = "E",
                      .icon = "event",
                      .tip = tr("Reports a name to the game when the selected step starts.")},
                     this, [this] {
                         m_view.context().reveal(EditorContext::View::Timeline);
                         m_view.addEvent();
                     });
    m_reverse->setIconText(tr("Reverse"));
    m_addEvent->setIconText(tr("Event"));
    const auto addEditButton = [&](const QString& icon, const QString& text, const QString& tip,
                                   EditCommand command) {
        QToolButton* button = makeIconButton(icon + "Steps", icon, tip);
        button->setText(text);
        connect(&bar, &QToolBar::toolButtonStyleChanged, button, &QToolButton::setToolButtonStyle);
        connect(button, &QToolButton::clicked, this,
                [this, command] { m_view.handleEdit(command); });
        bar.addWidget(button);
        m_needSelection << button;
    };
    addEditButton("duplicate", tr("Duplicate"), tr("Duplicate the selected steps"),
                  EditCommand::Duplicate);
    addEditButton("delete", tr("Delete"), tr("Delete the selected steps"), EditCommand::Delete);
    bar.addAction(m_reverse);
    bar.addAction(m_addEvent);
}

/// The buttons show their names while there is room.
void ClipBar::resizeEvent(QResizeEvent* /*event*/) {
    auto* bar = findChild<QToolBar*>();
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    if (bar->sizeHint().width() > width()) {
        bar->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
}

void ClipBar::showClip() {
    const Clip& clip = m_view.clip();
    const std::vector<int> steps = m_view.targetSteps();
    const std::size_t selected = m_view.selectedSteps().size();
    m_reverse->setEnabled(clip.steps.size() > 1);
    m_addEvent->setEnabled(!clip.steps.empty());
    for (QWidget* button : m_needSelection) {
        button->setEnabled(selected > 0);
    }
    m_direction->setCurrentIndex(static_cast<int>(clip.direction));
    m_passes->setPlaceholderText(tr("%1 passes").arg(clip.passes));
    m_passes->setCurrentIndex(m_passes->findData(clip.passes));
    m_scope->setText(selected == 0   ? tr("All steps")
                     : selected == 1 ? tr("Step %1").arg(steps.front())
                                     : tr("%1 steps").arg(selected));

    const int rate = m_view.context().document().project().frameRate;
    Ticks total = 0;
    bool even = !steps.empty();
    for (const int step : steps) {
        total += clip.steps[step].duration;
        even = even && clip.steps[step].duration == clip.steps[steps.front()].duration;
    }
    m_duration->setEnabled(!steps.empty());
    m_total->setEnabled(!steps.empty());
    m_total->showTime(total, rate);
    m_duration->setFrameRate(rate);
    even ? m_duration->showTime(total / std::ssize(steps), rate) : m_duration->showMixed();
}

} // namespace ks
