#include "widgets/canvas/canvas_panel.h"

#include "project/queries/lookup.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/child_place.h"
#include "widgets/canvas/tools/character_tool.h"
#include "widgets/canvas/tools/hitbox_tool.h"
#include "widgets/canvas/tools/offset_tool.h"
#include "widgets/canvas/tools/path_tool.h"
#include "widgets/canvas/tools/select_tool.h"
#include "widgets/canvas/tools/socket_tool.h"
#include "widgets/canvas/view_commands.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/controls/controls.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QStackedWidget>

#include <utility>

namespace ks {
namespace {

constexpr int kToolGroup = 60;

} // namespace

CanvasPanel::CanvasPanel(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_context(context), m_view(new CanvasView(context, this)),
      m_toolBar(makePanelBar("canvasTools", this)), m_tools(new QActionGroup(this)),
      m_options(new QStackedWidget(this)), m_hint(new QLabel(this)), m_notice(new QLabel(this)),
      m_zoom(makeIconButton("canvasZoom", "zoom-fit", tr("Fit"), this)) {
    setObjectName("canvasPanel");
    setFocusProxy(m_view);
    m_toolBar->setOrientation(Qt::Vertical);
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    m_options->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolBar* viewBar = makePanelBar("canvasViewOptions", this);
    new ViewCommands(*m_view, *viewBar);
    m_zoom->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    viewBar->addWidget(m_zoom);
    addTools();

    // Height is scarcer than width, so the tools stand at the side.
    auto* header = new QHBoxLayout;
    header->addWidget(makeBackButton());
    header->addWidget(m_options, 1);
    header->addWidget(viewBar);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header, 0, 0, 1, 2);
    layout->addWidget(m_toolBar, 1, 0);
    layout->addWidget(m_view, 1, 1);
    layout->addLayout(makeFooter(), 2, 0, 1, 2);
    layout->setRowStretch(1, 1);

    connect(m_zoom, &QToolButton::clicked, this, &CanvasPanel::zoomToFit);
    connect(m_view, &CanvasView::refreshed, this, &CanvasPanel::updateControls);
    connect(m_view, &CanvasView::toolDismissed, m_selectTool, &QAction::trigger);
    connect(m_view, &CanvasView::socketFilled, m_socketTool, &QAction::trigger);
    connect(&context.document(), &Document::selectionChanged, this, &CanvasPanel::followSelection);
    connect(&context.document(), &Document::opened, this, [this] {
        m_selectTool->setChecked(true);
        followSelection();
    });
    connect(&context.playback(), &Playback::tryingChanged, this, &CanvasPanel::updateControls);
    m_selectTool->setChecked(true);
    connect(&context.commands(), &Commands::keysChanged, this, [this] {
        m_zoom->setToolTip(m_context.commands().find("view.fit")->toolTip());
        updateControls();
    });
}

void CanvasPanel::addTools() {
    m_selectTool =
        addTool(new SelectTool(*m_view),
                {.id = "tool.select",
                 .text = tr("&Select"),
                 .shortcut = "V",
                 .icon = "select",
                 .tip = tr("Move, turn and scale sprites, and drag waypoints and keys.")});
    addTool(new OffsetTool(*m_view),
            {.id = "tool.offset",
             .text = tr("&Offset"),
             .shortcut = "O",
             .icon = "offset",
             .tip = tr("Move frames against the origin: xoffset and yoffset.")});
    m_hitboxTool = addTool(new HitboxTool(*m_view),
                           {.id = "tool.hitbox",
                            .text = tr("&Hitbox"),
                            .shortcut = "H",
                            .icon = "hitbox",
                            .tip = tr("Draw named rectangles for the game to test against.")});
    m_socketTool = addTool(new SocketTool(*m_view),
                           {.id = "tool.socket",
                            .text = tr("Soc&ket"),
                            .shortcut = "K",
                            .icon = "socket",
                            .tip = tr("Mark on each pose where something hangs, such as an arm.")});
    m_pathTool = addTool(new PathTool(*m_view),
                         {.id = "tool.path",
                          .text = tr("&Path"),
                          .shortcut = "P",
                          .icon = "path",
                          .tip = tr("Click the waypoints that the sprite travels through.")});
    m_characterTool = new CharacterTool(*m_view);
    addOptions(m_characterTool, "tool.character");
}

void CanvasPanel::addOptions(Tool* tool, const QString& id) {
    QToolBar* options = makePanelBar(id + ".options", m_options);
    options->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tool->addOptions(*options);
    m_allTools.push_back(tool);
    m_options->addWidget(options);
}

void CanvasPanel::useTool(Tool* tool) {
    m_options->setCurrentIndex(int(std::ranges::find(m_allTools, tool) - m_allTools.begin()));
    m_view->setTool(*tool);
    updateControls();
}

QAction* CanvasPanel::addTool(Tool* tool, CommandSpec spec) {
    addOptions(tool, spec.id);
    spec.menu = Menu::Edit;
    spec.group = kToolGroup;
    spec.submenu = tr("Canvas &Tool");
    QAction* action = m_context.commands().addToggle(spec, this, [=, this](bool on) {
        if (on) {
            useTool(tool);
        }
    });
    connect(action, &QAction::triggered, this, [this] {
        m_context.reveal(EditorContext::View::Canvas);
        m_view->setFocus();
    });
    connect(m_view, &CanvasView::toolWanted, action, [tool, action](const Tool* wanted) {
        if (wanted == tool && !action->isChecked()) {
            action->trigger();
        }
    });
    m_toolBar->addAction(m_tools->addAction(action));
    m_toolBar->widgetForAction(action)->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return action;
}

QWidget* CanvasPanel::makeBackButton() {
    QAction* back = m_view->childPlace().backAction();
    QToolButton* button = makeIconButton("canvasBack", "chevron-left", back->text(), this);
    button->setDefaultAction(back);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(false);
    button->hide();
    connect(back, &QAction::enabledChanged, button, &QWidget::setVisible);
    return button;
}

QLayout* CanvasPanel::makeFooter() {
    m_hint->setObjectName("canvasHint");
    m_hint->setTextFormat(Qt::PlainText);
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_notice->setObjectName("canvasNotice");
    m_notice->setText(tr("Drawing without OpenGL"));
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(8, 3, 8, 3);
    footer->setSpacing(12);
    footer->addWidget(m_hint, 1);
    footer->addWidget(m_notice);
    return footer;
}

/// Whatever is picked elsewhere, such as a socket in the inspector, brings its tool with it.
void CanvasPanel::followSelection() {
    using Focus = Selection::Focus;
    const Selection now = m_context.document().selection();
    const Selection before = std::exchange(m_selection, now);
    const bool isCharacter = findCharacter(m_context.document().project(), now.subject) != nullptr;
    if (isCharacter == m_tools->isEnabled()) {
        m_selectTool->setChecked(true);
        m_tools->setEnabled(!isCharacter);
        useTool(isCharacter ? m_characterTool : m_allTools.front());
    }
    if (isCharacter) {
        return;
    }
    if (now.focus == Focus::Socket && (before.focus != now.focus || before.socket != now.socket)) {
        m_socketTool->setChecked(true);
    } else if (now.focus == Focus::Hitbox &&
               (before.focus != now.focus || before.hitbox != now.hitbox)) {
        m_hitboxTool->setChecked(true);
    } else if (!m_context.document().isInGesture() && now.focus != Focus::Waypoint &&
               (now.node() != before.node() || now.subject != before.subject)) {
        const bool leavesPath = m_pathTool->isChecked() && now.subject != before.subject;
        const bool leavesFrames =
            !m_pathTool->isChecked() &&
            (now.node() != kNoId || m_context.playback().currentFrame() == kNoId);
        if (leavesPath || leavesFrames) {
            m_selectTool->setChecked(true);
        }
    }
}

void CanvasPanel::updateControls() {
    for (Tool* tool : m_allTools) {
        tool->updateOptions();
    }
    if (!isVisible()) {
        return;
    }
    m_hint->setText(m_view->tool().hint());
    m_zoom->setText(tr("%1%").arg(qRound(m_view->panZoom().zoom() * 100)));
    m_notice->setVisible(!m_view->whyWithoutOpenGl().isEmpty());
    m_notice->setToolTip(m_view->whyWithoutOpenGl() + ' ' +
                         tr("The picture is the same, but many sprites draw more slowly."));
}

void CanvasPanel::showEvent(QShowEvent* /*event*/) {
    window()->installEventFilter(this);
}

/// An Esc that no other panel has used reaches the window, and finishes with the tool.
bool CanvasPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || !isVisible() ||
        m_selectTool->isChecked()) {
        return false;
    }
    if (!m_view->tool().escape()) {
        m_selectTool->setChecked(true);
    }
    return true;
}

bool CanvasPanel::handleEdit(EditCommand command) {
    return m_view->tool().handleEdit(command);
}

bool CanvasPanel::nudge(QPoint delta) {
    return m_view->tool().nudge(delta);
}

void CanvasPanel::zoomToFit() {
    m_view->fit();
}

void CanvasPanel::zoomBy(int steps) {
    m_view->panZoom().zoomBy(steps);
    m_view->stopFitting();
}

void CanvasPanel::zoomToActualSize() {
    m_view->panZoom().setDeviceZoom(devicePixelRatioF());
    m_view->stopFitting();
}

} // namespace ks
