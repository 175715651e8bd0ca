#include "widgets/timeline/timeline_panel.h"

#include "editing/state_history.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/timeline/clip/clip_bar.h"
#include "widgets/timeline/clip/clip_view.h"
#include "widgets/timeline/graph/graph_view.h"
#include "widgets/timeline/nodes/node_palette.h"
#include "widgets/timeline/nodes/node_view.h"
#include "widgets/timeline/states/character_page.h"
#include "widgets/timeline/states/state_list.h"
#include "widgets/timeline/subject_name.h"
#include "widgets/timeline/transport_bar.h"

#include <QBoxLayout>
#include <QSettings>
#include <QStackedWidget>

#include <algorithm>

namespace ks {
namespace {

constexpr auto kSnapSetting = "timeline/snaps";
constexpr auto kFramesSetting = "timeline/showsFrames";
constexpr auto kCompactSetting = "timeline/sharesRows";

void selectRow(NodeView& view, bool below) {
    const std::vector<Row>& rows = view.nodeLayout().rows();
    if (rows.empty()) {
        return;
    }
    const Row* from = view.nodeLayout().rowOf(view.context().document().selection().node());
    const std::ptrdiff_t to = from ? from - rows.data() + (below ? 1 : -1) : 0;
    view.select({rows[std::clamp<std::ptrdiff_t>(to, 0, std::ssize(rows) - 1)].id});
}

} // namespace

TimelinePanel::TimelinePanel(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_context(context), m_clipView(new ClipView(context)),
      m_nodeView(new NodeView(context)), m_graphView(new GraphView(*m_nodeView)),
      m_characterPage(new CharacterPage(context)), m_transport(new TransportBar(context)),
      m_clipName(new SubjectName("clip", context, *m_clipView)),
      m_animationName(new SubjectName("animation", context, *m_nodeView)), m_header(new QWidget),
      m_keyBar(makePanelBar("timelineKeyBar")), m_bars(new QStackedWidget),
      m_views(new QStackedWidget) {
    setObjectName("timelinePanel");
    m_nodeView->setHeading(m_animationName);
    m_bars->addWidget(new ClipBar(*m_clipView, m_clipName));
    m_bars->addWidget(new NodePalette(*m_nodeView));
    m_bars->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_views->addWidget(m_clipView);
    m_views->addWidget(m_nodeView);
    m_views->addWidget(m_graphView);

    auto* top = new QHBoxLayout(m_header);
    top->setContentsMargins(0, 0, 0, 0);
    top->addWidget(m_transport);
    top->addStretch();
    m_viewBar = makeViewBar();
    m_keyBar->addActions({context.commands().find("node.addKey"), m_graph});
    // The play buttons must not shift between a clip and an animation.
    QSizePolicy keepsRoom = m_keyBar->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_keyBar->setSizePolicy(keepsRoom);
    top->addWidget(m_keyBar);
    top->addWidget(m_viewBar);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_header);
    column->addWidget(m_bars);
    column->addWidget(m_views, 1);
    column->addWidget(m_characterPage, 1);

    connect(&context.document(), &Document::projectChanged, this, &TimelinePanel::showSubject);
    connect(&context.document(), &Document::selectionChanged, this, &TimelinePanel::showSubject);
    connect(&context.playback(), &Playback::optionsChanged, this,
            [this] { m_loopRange->setChecked(m_context.playback().loopRange().has_value()); });
    addJumpCommands();
    applyOptions();
    showSubject();
}

QToolBar* TimelinePanel::makeViewBar() {
    Commands& commands = m_context.commands();
    const QSettings settings;
    m_loopRange = commands.add(
        {.id = "playback.loopRange",
         .text = tr("Loop Range"),
         .menu = Menu::Playback,
         .group = 20,
         .shortcut = "Shift+L",
         .icon = "loop-range",
         .tip = tr("Plays only the selection, or the range dragged along the top of the ruler."),
         .checkable = true},
        this, [this] { setLoopRangeOn(m_loopRange->isChecked()); });
    m_snap = commands.add(
        {.id = "timeline.snap",
         .text = tr("Snap on the Timeline"),
         .menu = Menu::View,
         .group = 60,
         .icon = "snap",
         .tip = tr("Snaps to frames, bars and the playhead. Hold Ctrl to do the opposite."),
         .checkable = true},
        this, [this] { applyOptions(); });
    m_frames =
        commands.add({.id = "timeline.frames",
                      .text = tr("Count Time in Frames"),
                      .menu = Menu::View,
                      .group = 60,
                      .icon = "timing",
                      .tip = tr("Shows times in frames of the project's rate instead of seconds."),
                      .checkable = true},
                     this, [this] { applyOptions(); });
    m_compact =
        commands.add({.id = "timeline.compact",
                      .text = tr("Compact Rows"),
                      .menu = Menu::View,
                      .group = 60,
                      .icon = "compact",
                      .tip = tr("Shows each Timed and Delayed on the row of what it holds."),
                      .checkable = true},
                     this, [this] { applyOptions(); });
    m_graph = commands.add({.id = "timeline.graph",
                            .text = tr("Graph"),
                            .menu = Menu::View,
                            .group = 60,
                            .shortcut = "F4",
                            .icon = "graph",
                            .tip = tr("Shows the Tweens' values as curves with handles."),
                            .checkable = true},
                           this, [this] { switchGraph(); });
    m_compact->setChecked(settings.value(kCompactSetting, true).toBool());
    m_snap->setChecked(settings.value(kSnapSetting, true).toBool());
    m_frames->setChecked(settings.value(kFramesSetting, false).toBool());

    QToolBar* bar = makePanelBar("timelineViewBar");
    bar->addSeparator();

    bar->addActions({m_loopRange, m_snap, m_frames, m_compact});
    bar->addSeparator();
    for (const int steps : {-1, 1}) {
        QToolButton* button = steps < 0
                                  ? makeIconButton("timelineZoomOut", "zoom-out", tr("Zoom out"))
                                  : makeIconButton("timelineZoomIn", "zoom-in", tr("Zoom in"));
        connect(button, &QToolButton::clicked, this, [this, steps] { zoomBy(steps); });
        bar->addWidget(button);
    }
    bar->addAction(commands.add({.id = "timeline.fit",
                                 .text = tr("Fit the Timeline"),
                                 .menu = Menu::View,
                                 .group = 60,
                                 .icon = "zoom-fit"},
                                this, [this] { zoomToFit(); }));
    return bar;
}

void TimelinePanel::addJumpCommands() {
    for (const bool forward : {false, true}) {
        m_context.commands().add(
            {.id = forward ? "playback.nextMark" : "playback.previousMark",
             .text = forward ? tr("Go to Next Key or Edge") : tr("Go to Previous Key or Edge"),
             .menu = Menu::Playback,
             .group = 11,
             .shortcut = forward ? "Ctrl+Right" : "Ctrl+Left"},
            this, [this, forward] { jump(forward); });
        m_context.commands().add(
            {.id = forward ? "node.selectNext" : "node.selectPrevious",
             .text = forward ? tr("Select Next Row") : tr("Select Previous Row"),
             .menu = Menu::Animation,
             .group = 23,
             .shortcut = forward ? "PgDown" : "PgUp"},
            this, [this, forward] { selectRow(*m_nodeView, forward); });
    }
}

void TimelinePanel::jump(bool forward) {
    Playback& playback = m_context.playback();
    if (!m_characterPage->isHidden()) {
        playback.pause();
        playback.seek(StateHistory(playback).nextChange(playback.time(), forward));
        return;
    }
    const Ticks now = view().rulerTimeOf(playback.time());
    std::vector<Ticks> marks = view().landmarks();
    std::erase_if(marks, [&](Ticks mark) {
        return mark == kEndless || (forward ? mark <= now : mark >= now);
    });
    playback.pause();
    if (!marks.empty()) {
        playback.seek(
            view().playedTimeOf(forward ? std::ranges::min(marks) : std::ranges::max(marks)));
    }
}

TimelineView& TimelinePanel::view() const {
    return *static_cast<TimelineView*>(m_views->currentWidget());
}

void TimelinePanel::applyOptions() {
    m_context.playback().setCountsFrames(m_frames->isChecked());
    const TrackOptions options{.snaps = m_snap->isChecked(), .compact = m_compact->isChecked()};
    m_clipView->setOptions(options);
    m_nodeView->setOptions(options);
    m_graphView->setOptions(options);
    QSettings settings;
    settings.setValue(kSnapSetting, options.snaps);
    settings.setValue(kCompactSetting, options.compact);
    settings.setValue(kFramesSetting, m_frames->isChecked());
}

void TimelinePanel::setLoopRangeOn(bool on) {
    Playback& playback = m_context.playback();
    const TimeRange whole{0, std::min(view().endTime(), playback.length())};
    const TimeRange range = view().convertRange(view().selectedRange().value_or(whole));
    playback.setLoopRange(on && range.start < range.end ? std::optional(range) : std::nullopt);
    m_loopRange->setChecked(playback.loopRange().has_value());
}

void TimelinePanel::switchGraph() {
    const TimelineView& before = view();
    m_context.reveal(EditorContext::View::Timeline);
    showSubject();
    view().takeAxisOf(before);
    view().setFocus();
}

void TimelinePanel::showSubject() {
    const Document& document = m_context.document();
    const Playable subject = playableOf(document.project(), document.selection().subject);
    switch (subject.kind) {
    case PlayableKind::Nothing:
    case PlayableKind::Character:
    case PlayableKind::Clip:
        m_views->setCurrentWidget(m_clipView);
        break;
    case PlayableKind::Animation:
        m_views->setCurrentWidget(m_graph->isChecked() ? static_cast<TimelineView*>(m_graphView)
                                                       : m_nodeView);
        break;
    }
    m_bars->setCurrentIndex(&view() == m_clipView ? 0 : 1);
    const bool hasTracks = !subject.character;
    m_views->setVisible(hasTracks);
    m_characterPage->setVisible(!hasTracks);
    m_viewBar->setEnabled(hasTracks);
    setFocusProxy(hasTracks ? static_cast<QWidget*>(&view()) : m_characterPage);
    // The graph has no use for the palette, and needs its height.
    m_bars->setVisible(subject && hasTracks && &view() != m_graphView);
    m_graph->setEnabled(&view() != m_clipView);
    m_keyBar->setVisible(&view() != m_clipView);
    m_compact->setEnabled(&view() == m_nodeView);
    m_loopRange->setEnabled(subject && hasTracks);
}

bool TimelinePanel::handleEdit(EditCommand command) {
    if (!m_characterPage->isHidden()) {
        if (m_characterPage->list().handleEdit(command)) {
            return true;
        }
        if (command == EditCommand::Rename) {
            m_characterPage->name().startRenaming();
        }
        return command == EditCommand::Rename;
    }
    if (view().isDragging() || view().handleEdit(command)) {
        return true;
    }
    if (command != EditCommand::Rename || m_bars->isHidden()) {
        return false;
    }
    (&view() == m_nodeView ? m_animationName : m_clipName)->startRenaming();
    return true;
}

void TimelinePanel::zoomToFit() {
    view().zoomToFit();
}

void TimelinePanel::zoomBy(int steps) {
    view().zoomBy(2.0 * steps);
}

} // namespace ks
