#include "widgets/events/event_log_panel.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/picker.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidget>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace ks {
namespace {

constexpr int kMostLogRows = 500;
constexpr int kFireGroup = 60;

QString eventIconName(ks_event_type type) {
    switch (type) {
    case KS_EVENT_FRAME:
        return "event";
    case KS_EVENT_NODE:
        return "node-event";
    case KS_EVENT_LOOPED:
        return "loop";
    case KS_EVENT_FINISHED:
    case KS_EVENT_INTERRUPTED:
        return "stop";
    case KS_EVENT_RELEASED:
        return "unlink";
    case KS_EVENT_SPAWNED:
        return "node-attach";
    case KS_EVENT_REMOVE_PARENT:
    case KS_EVENT_REMOVED:
        break;
    }
    return "delete";
}

} // namespace

EventLogPanel::EventLogPanel(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_context(context),
      m_choice(new PickerBox(
          "fireChoice", tr("The animation or clip to fire"), context.thumbnails(),
          [&context] { return pickerEntries(context.document().project(), Playables::Linkable); },
          this)),
      m_log(new QTreeWidget(this)),
      m_emptyHint(makeEmptyHint(tr("Events appear here while the preview plays.\nPick an animation "
                                   "and press Fire to play it on top, as a game would."),
                                this)) {
    setObjectName("eventLogPanel");
    m_log->setObjectName("eventLog");
    m_log->setAccessibleName(tr("Event log"));
    m_log->setHeaderLabels({tr("Time"), tr("Event"), tr("Value")});
    m_log->setRootIsDecorated(false);
    m_log->setUniformRowHeights(true);
    m_log->setFrameShape(QFrame::NoFrame);
    m_log->setFocusPolicy(Qt::TabFocus);
    m_log->header()->resizeSection(0, fontMetrics().horizontalAdvance("000.000 s") + 8);
    m_log->header()->resizeSection(1, fontMetrics().horizontalAdvance("remove-parent") + 40);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeBar());
    layout->addWidget(m_log, 1);
    layout->addWidget(m_emptyHint, 1);

    Playback& playback = context.playback();
    Document& document = context.document();
    connect(&playback, &Playback::eventsPlayed, this, &EventLogPanel::log);
    connect(&playback, &Playback::optionsChanged, this, &EventLogPanel::updateControls);
    connect(&document, &Document::projectChanged, this, [this] { showChoice(m_choice->choice()); });
    connect(m_choice, &PickerBox::chosen, this,
            [this](const PickerEntry& entry) { showChoice(entry.id); });
    connect(&document, &Document::opened, this, &EventLogPanel::clear);
    connect(m_log, &QTreeWidget::itemClicked, this, [&playback](const QTreeWidgetItem* row) {
        playback.pause();
        playback.seek(row->data(0, Qt::UserRole).toLongLong());
    });
    showChoice(kNoId);
}

QWidget* EventLogPanel::makeBar() {
    Commands& commands = m_context.commands();
    m_fire =
        commands.add({"playback.fire", tr("&Fire"), Menu::Playback, kFireGroup, "Shift+F", "fire",
                      tr("Play the animation chosen in Events on top of the preview.")},
                     this, [this] { fire(); });
    m_stopFired = commands.add({"playback.stopFired",
                                tr("Stop Fire&d Animations"),
                                Menu::Playback,
                                kFireGroup,
                                {},
                                "stop",
                                tr("Take back everything that was fired.")},
                               this, [this] { m_context.playback().clearFired(); });
    QToolBar* bar = makePanelBar("eventBar", this);
    m_choice->setPlaceholderText(tr("Nothing to fire"));
    m_choice->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(6);
    m_choice->setMaximumWidth(260);
    bar->addWidget(m_choice);
    bar->addActions({m_fire, m_stopFired});
    qobject_cast<QToolButton*>(bar->widgetForAction(m_fire))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addSeparator();
    m_showLoops = bar->addAction(themedIcon("loop"), tr("Also log each loop and each end"));
    m_showLoops->setObjectName("eventShowLoops");
    m_showLoops->setCheckable(true);
    bar->addAction(themedIcon("delete"), tr("Clear the log"), this, &EventLogPanel::clear)
        ->setObjectName("eventClear");
    return bar;
}

void EventLogPanel::showChoice(Id chosen) {
    const Project& project = m_context.document().project();
    const Id shown = playableOrFirst(project, chosen);
    m_choice->showChoice(shown, nameOf(project, shown));
    updateControls();
}

void EventLogPanel::fire() {
    Playback& playback = m_context.playback();
    if (!playback.stage()) {
        m_context.showStatus(tr("Open a clip or an animation to fire at."));
        return;
    }
    playback.play();
    playback.fire(m_choice->choice());
    addRow(playback.time(), "fire", tr("fired"), m_choice->currentText());
}

void EventLogPanel::log(const std::vector<StageEvent>& events) {
    // Each change of state interrupts what a character played.
    const Document& document = m_context.document();
    const bool isCharacter =
        findCharacter(document.project(), document.selection().subject) != nullptr;
    for (const StageEvent& event :
         std::span(events).last(std::min<std::size_t>(events.size(), kMostLogRows))) {
        const bool isRoutine = event.type == KS_EVENT_LOOPED || event.type == KS_EVENT_FINISHED ||
                               (isCharacter && event.type == KS_EVENT_INTERRUPTED);
        if (!isRoutine || m_showLoops->isChecked()) {
            addRow(event.time, eventIconName(event.type), event.name, event.value);
        }
    }
}

void EventLogPanel::addRow(qint64 time, const QString& icon, const QString& name,
                           const QString& value) {
    const QScrollBar* scroll = m_log->verticalScrollBar();
    const bool follows = scroll->value() == scroll->maximum();
    auto* row =
        new QTreeWidgetItem(m_log, {tr("%1 s").arg(toSeconds(time), 0, 'f', 3), name, value});
    row->setData(0, Qt::UserRole, time);
    row->setIcon(1, themedIcon(icon));
    if (m_log->topLevelItemCount() > kMostLogRows) {
        delete m_log->takeTopLevelItem(0);
    }
    if (follows) {
        m_log->scrollToBottom();
    }
    updateControls();
}

void EventLogPanel::clear() {
    m_log->clear();
    updateControls();
}

void EventLogPanel::updateControls() {
    m_fire->setEnabled(m_choice->count() > 0);
    m_stopFired->setEnabled(!m_context.playback().fired().empty());
    m_log->setVisible(m_log->topLevelItemCount() > 0);
    m_emptyHint->setVisible(m_log->topLevelItemCount() == 0);
}

} // namespace ks
