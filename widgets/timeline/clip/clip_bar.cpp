#include "widgets/timeline/clip/clip_bar.h"

#include "project/edits/clip_edits.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/text/counts.h"
#include "widgets/theme/icons.h"
#include "widgets/timeline/clip/clip_view.h"

#include <QBoxLayout>

#include <algorithm>

namespace ks {
namespace {

using TimeEdit = void (*)(Project&, Id, const std::vector<int>&, Ticks);

/// The clips that are picked together in the library, or else the open one.
std::vector<const Clip*> targetClips(const ClipView& view) {
    const Document& document = view.context().document();
    const std::vector<Id>& items = document.selection().items;
    const QSet<Id> picked(items.begin(), items.end());
    if (!picked.contains(view.clip().id)) {
        return {&view.clip()};
    }
    std::vector<const Clip*> clips;
    for (const auto& clip : document.project().clips) {
        if (picked.contains(clip->id)) {
            clips.push_back(clip.get());
        }
    }
    return clips;
}

std::vector<int> targetSteps(const ClipView& view, const Clip& clip) {
    return clip.id == view.clip().id ? view.targetSteps() : allSteps(clip);
}

/// The one value that they all have, if they have one.
template <class Value>
std::optional<Value> commonOf(const std::vector<Value>& values) {
    const bool isEven = std::ranges::adjacent_find(values, std::not_equal_to()) == values.end();
    return isEven && !values.empty() ? std::optional(values.front()) : std::nullopt;
}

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
                for (const Clip* clip : targetClips(view)) {
                    if (!clip->steps.empty()) {
                        change(project, clip->id, targetSteps(view, *clip), time);
                    }
                }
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
    connect(&view.context().playback(), &Playback::timeUnitChanged, this, &ClipBar::showClip);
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
        m_passes->addItem(themedIcon("loop"), tr("%n passes", nullptr, passes), passes);
    }
    for (ChoiceBox* box : {m_direction, m_passes}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    }
    bar.addWidget(m_direction);
    bar.addWidget(m_passes);

    Document& document = m_view.context().document();
    connect(m_direction, &QComboBox::activated, this, [this, &document](int index) {
        document.edit(tr("Set Direction"), [&](Project& project) {
            for (const Clip* clip : targetClips(m_view)) {
                editClip(project, clip->id).direction = static_cast<Direction>(index);
            }
        });
    });
    connect(m_passes, &QComboBox::activated, this, [this, &document] {
        document.edit(tr("Set Looping"), [&](Project& project) {
            for (const Clip* clip : targetClips(m_view)) {
                editClip(project, clip->id).passes = m_passes->currentData().toInt();
            }
        });
    });
}

void ClipBar::addTiming(QToolBar& bar) {
    m_scope->setMinimumWidth(fontMetrics().horizontalAdvance(countOfSteps(888)) + 12);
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
    const std::size_t selected = m_view.selectedSteps().size();
    m_reverse->setEnabled(clip.steps.size() > 1);
    m_addEvent->setEnabled(!clip.steps.empty());
    for (QWidget* button : m_needSelection) {
        button->setEnabled(selected > 0);
    }
    const std::vector<const Clip*> clips = targetClips(m_view);
    m_scope->setText(clips.size() > 1 ? countOfClips(clips.size())
                     : selected == 0  ? tr("All steps")
                     : selected == 1  ? tr("Step %1").arg(m_view.selectedSteps().front())
                                      : countOfSteps(selected));
    showPlaying(clips);
    showTiming(clips);
}

void ClipBar::showPlaying(const std::vector<const Clip*>& clips) {
    std::vector<int> directions;
    std::vector<int> allPasses;
    for (const Clip* clip : clips) {
        directions.push_back(static_cast<int>(clip->direction));
        allPasses.push_back(clip->passes);
    }
    m_direction->setPlaceholderText(tr("Mixed"));
    m_direction->setCurrentIndex(commonOf(directions).value_or(-1));
    const std::optional<int> passes = commonOf(allPasses);
    m_passes->setPlaceholderText(passes ? tr("%n passes", nullptr, *passes) : tr("Mixed"));
    m_passes->setCurrentIndex(passes ? m_passes->findData(*passes) : -1);
}

void ClipBar::showTiming(const std::vector<const Clip*>& clips) {
    std::vector<Ticks> durations;
    std::vector<Ticks> totals;
    for (const Clip* clip : clips) {
        Ticks& total = totals.emplace_back(0);
        for (const int step : targetSteps(m_view, *clip)) {
            total += durations.emplace_back(clip->steps[step].duration);
        }
    }
    const int rate = m_view.context().document().project().frameRate;
    const auto show = [&](TimeField& field, std::optional<Ticks> time) {
        field.setEnabled(!durations.empty());
        field.setFrameRate(rate);
        field.setCountsFrames(m_view.countsFrames());
        time ? field.showTime(*time, rate) : field.showMixed();
    };
    show(*m_duration, commonOf(durations));
    show(*m_total, commonOf(totals));
}

} // namespace ks
