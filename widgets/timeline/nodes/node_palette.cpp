#include "widgets/timeline/nodes/node_palette.h"

#include "project/edits/node_defaults.h"
#include "project/lookup.h"
#include "widgets/common/commands.h"
#include "widgets/common/controls.h"
#include "widgets/common/editor_context.h"
#include "widgets/common/node_style.h"
#include "widgets/theme/icons.h"
#include "widgets/timeline/nodes/name_painter.h"
#include "widgets/timeline/nodes/node_commands.h"
#include "widgets/timeline/nodes/node_drops.h"
#include "widgets/timeline/nodes/node_menus.h"
#include "widgets/timeline/nodes/node_view.h"
#include "widgets/timeline/track/painting.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDrag>
#include <QMouseEvent>

#include <algorithm>

namespace ks {
namespace {

constexpr int kIconButtonWidth = 26;

/// The palette's groups, from left to right, by the keys of their nodes.
QList<QStringList> paletteGroups() {
    return {{"clip", "use", "attach", "event"},
            {"path", "tween", "rotate"},
            {"blink", "invisible", "color", "pulsate", "stretch"},
            {"timed", "delayed", "sequential", "composite", "repeat"}};
}

} // namespace

NodePalette::NodePalette(NodeView& view, QWidget* parent) : QWidget(parent), m_view(view) {
    setObjectName("nodePalette");
    setAccessibleName(tr("Node palette"));
    setFont(smallFont(font()));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 1, 4, 2);
    row->setSpacing(0);
    const std::vector<NodeData> kinds = startingNodes();
    for (const QStringList& group : paletteGroups()) {
        for (const QString& key : group) {
            row->addWidget(addButton(*std::ranges::find_if(
                kinds, [&](const NodeData& kind) { return nodeStyle(kind).key == key; })));
        }
        row->addSpacing(8);
    }
    row->addStretch();
    for (const char* id : {"node.unwrap", "node.extract"}) {
        QAction* action = view.context().commands().find(id);
        QToolButton* button = makeIconButton(QString("palette.") + id, "more", action->text());
        button->setDefaultAction(action);
        button->setFixedWidth(kIconButtonWidth);
        row->addWidget(button);
    }
    colourIcons();
}

QToolButton* NodePalette::addButton(const NodeData& kind) {
    const NodeStyle style = nodeStyle(kind);
    const QString how = isContainer(kind) ? tr("Click to wrap the selection in it.")
                                          : tr("Click to add it, or drag it onto the timeline.");
    QToolButton* button = makeIconButton("palette." + style.key, "node-" + style.key, style.name);
    button->setText(style.name);
    button->setToolTip(QString("<b>%1</b><br>%2<br>%3").arg(style.name, style.description, how));
    button->installEventFilter(this);
    m_entries.push_back({kind, button});
    connect(button, &QToolButton::clicked, this,
            [this, entry = m_entries.back()] { activate(entry); });
    return button;
}

void NodePalette::activate(const Entry& entry) {
    if (isContainer(entry.kind)) {
        m_view.commands().wrap(entry.kind);
    } else {
        NodeMenus(m_view).addAskingAt(entry.kind, std::nullopt,
                                      entry.button->mapToGlobal(entry.button->rect().bottomLeft()));
    }
}

void NodePalette::startDrag(const Entry& entry) {
    entry.button->setDown(false);
    auto* drag = new QDrag(this);
    drag->setMimeData(NodeDrops::toMimeData(m_view.context().document().project(), entry.kind));
    drag->exec(Qt::CopyAction);
}

bool NodePalette::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        m_pressedAt = static_cast<QMouseEvent*>(event)->pos();
    } else if (event->type() == QEvent::MouseMove) {
        const Entry& entry = *std::ranges::find(m_entries, watched, &Entry::button);
        const QPoint moved = static_cast<QMouseEvent*>(event)->pos() - m_pressedAt;
        if (entry.button->isDown() &&
            moved.manhattanLength() >= QApplication::startDragDistance()) {
            startDrag(entry);
            return true;
        }
    }
    return QWidget::eventFilter(watched, event);
}

/// Groups get their names for as long as there is room. Effects come last: their icons say most.
void NodePalette::resizeEvent(QResizeEvent* /*event*/) {
    const auto namedWidth = [this](const Entry& entry) {
        return kIconButtonWidth + fontMetrics().horizontalAdvance(entry.button->text()) + 4;
    };
    int room = width() - 40 - kIconButtonWidth * (static_cast<int>(m_entries.size()) + 2);
    const QList<QStringList> groups = paletteGroups();
    for (const int group : {0, 1, 3, 2}) {
        const auto inGroup = [&](const Entry& entry) {
            return groups[group].contains(nodeStyle(entry.kind).key);
        };
        for (const Entry& entry : m_entries) {
            room -= inGroup(entry) ? namedWidth(entry) - kIconButtonWidth : 0;
        }
        for (const Entry& entry : m_entries) {
            if (inGroup(entry)) {
                entry.button->setToolButtonStyle(room >= 0 ? Qt::ToolButtonTextBesideIcon
                                                           : Qt::ToolButtonIconOnly);
                entry.button->setFixedWidth(room >= 0 ? namedWidth(entry) : kIconButtonWidth);
            }
        }
    }
}

void NodePalette::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        colourIcons();
    }
    QWidget::changeEvent(event);
}

void NodePalette::colourIcons() {
    for (const Entry& entry : m_entries) {
        entry.button->setIcon(colouredNodeIcon(entry.kind));
    }
}

} // namespace ks
