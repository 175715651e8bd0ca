#include "widgets/timeline/nodes/node_palette.h"

#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/look/node_style.h"
#include "widgets/theme/icons.h"
#include "widgets/timeline/nodes/name_painter.h"
#include "widgets/timeline/nodes/node_commands.h"
#include "widgets/timeline/nodes/node_drops.h"
#include "widgets/timeline/nodes/node_menus.h"
#include "widgets/timeline/nodes/node_view.h"
#include "widgets/timeline/view/painting.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDrag>
#include <QMouseEvent>

#include <algorithm>
#include <span>

namespace ks {
namespace {

constexpr int kIconButtonWidth = 26;

} // namespace

NodePalette::NodePalette(NodeView& view, QWidget* parent)
    : QWidget(parent), m_view(view), m_wrapLabel(new QLabel(tr("Wrap in"))) {
    setObjectName("nodePalette");
    setAccessibleName(tr("Node palette"));
    setFont(smallFont(font()));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 1, 4, 2);
    row->setSpacing(0);
    m_wrapLabel->setForegroundRole(QPalette::PlaceholderText);
    m_wrapLabel->setContentsMargins(4, 0, 4, 0);
    for (const std::vector<NodeData>& group : NodeMenus::kindGroups()) {
        if (isContainer(group.front())) {
            row->addWidget(m_wrapLabel);
        }
        for (const NodeData& kind : group) {
            row->addWidget(addButton(kind));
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
    button->setStatusTip(tr("%1: %2").arg(style.name, style.description));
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

/// Groups get their names, from the left, for as long as there is room.
void NodePalette::resizeEvent(QResizeEvent* /*event*/) {
    const auto nameWidth = [this](const Entry& entry) {
        return fontMetrics().horizontalAdvance(entry.button->text()) + 6;
    };
    int room = width() - 40 - m_wrapLabel->sizeHint().width() -
               kIconButtonWidth * (static_cast<int>(m_entries.size()) + 2);
    std::span<const Entry> rest(m_entries);
    for (const std::vector<NodeData>& kinds : NodeMenus::kindGroups()) {
        const std::span<const Entry> group = rest.first(kinds.size());
        rest = rest.subspan(kinds.size());
        for (const Entry& entry : group) {
            room -= nameWidth(entry);
        }
        for (const Entry& entry : group) {
            entry.button->setToolButtonStyle(room >= 0 ? Qt::ToolButtonTextBesideIcon
                                                       : Qt::ToolButtonIconOnly);
            entry.button->setFixedWidth(kIconButtonWidth + (room >= 0 ? nameWidth(entry) : 0));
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
