#include "widgets/timeline/states/state_list.h"

#include "editing/playback.h"
#include "project/edits/character_edits.h"
#include "project/queries/character_signals.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/input/drag_data.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/states/row_editor.h"
#include "widgets/timeline/view/painting.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>

namespace ks {

StateList::StateList(EditorContext& context, QWidget* parent)
    : QAbstractScrollArea(parent), m_context(context),
      m_drags(*viewport(), &context.document(), [this](QPointF at) { return toRows(at); }) {
    setObjectName("stateList");
    setAccessibleName(tr("States"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setAcceptDrops(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(12);

    const Document& document = context.document();
    const Playback& playback = context.playback();
    const auto repaint = [this] { viewport()->update(); };
    connect(&document, &Document::projectChanged, this, &StateList::layOut);
    connect(&document, &Document::selectionChanged, this, [this] {
        layOut();
        showPickedRow();
    });
    connect(&playback, &Playback::previewChanged, this, repaint);
    connect(&playback, &Playback::timeChanged, this, [this] {
        if (isVisible() && activeRow() != m_litRow) {
            viewport()->update();
        }
    });
    layOut();
}

int StateList::activeRow() const {
    const Character* character = openCharacter(m_context);
    const auto lead = character ? m_context.playback().lead() : std::nullopt;
    if (!lead || !lead->state) {
        return -1;
    }
    const QString state = lead->state;
    if (lead->bridging == 0) {
        return indexOfState(*character, state);
    }
    const auto leadsThere = [&](const Bridge& bridge) {
        return (bridge.to.isEmpty() || bridge.to == state) &&
               nameOf(m_context.document().project(), bridge.plays) == lead->playing[0];
    };
    return int(std::ssize(character->states) +
               (std::ranges::find_if(character->bridges, leadsThere) - character->bridges.begin()));
}

QPoint StateList::toViewport(QPoint point) const {
    return point - QPoint(0, verticalScrollBar()->value());
}

QPoint StateList::toRows(QPointF point) const {
    return point.toPoint() + QPoint(0, verticalScrollBar()->value());
}

const StateRow* StateList::rowAt(QPoint point) const {
    const auto found = std::ranges::find_if(
        m_rows, [point](const StateRow& row) { return row.box.contains(point); });
    return found == m_rows.end() ? nullptr : &*found;
}

const StateRow* StateList::pickedRow() const {
    const Selection& selection = m_context.document().selection();
    const auto found = std::ranges::find_if(m_rows, [&](const StateRow& row) {
        return row.state == selection.state && row.bridge == selection.bridge;
    });
    return found == m_rows.end() ? nullptr : &*found;
}

void StateList::pick(const StateRow* row) {
    Selection selection = m_context.document().selection();
    m_context.document().setSelection(row && row->bridge >= 0
                                          ? selection.pickBridge(row->bridge)
                                          : selection.pickState(row ? row->state : -1));
}

void StateList::showPickedRow() {
    if (const StateRow* row = pickedRow()) {
        QScrollBar* bar = verticalScrollBar();
        bar->setValue(std::min(std::max(bar->value(), row->box.bottom() + 1 - viewport()->height()),
                               row->box.top()));
    }
}

void StateList::layOut() {
    m_rows = layOutStates(m_context, *viewport());
    const int height = m_rows.empty() ? 0 : m_rows.back().box.bottom() + 1;
    verticalScrollBar()->setRange(0, std::max(0, height - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

bool StateList::handleEdit(EditCommand command) {
    const StateRow* row = isVisible() ? pickedRow() : nullptr;
    return row && (m_drags.isPressed() || RowEditor(*this, *row).handleEdit(command));
}

bool StateList::nudge(QPoint delta) {
    if (delta.y() == 0 || m_rows.empty() || !hasFocus()) {
        return false;
    }
    const StateRow* row = pickedRow();
    const std::ptrdiff_t next = row ? row - m_rows.data() + (delta.y() > 0 ? 1 : -1) : 0;
    pick(&m_rows[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(m_rows) - 1)]);
    return true;
}

bool StateList::viewportEvent(QEvent* event) {
    switch (event->type()) {
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString tip = tipAt(toRows(help->pos()));
        QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainToolTip(tip), viewport());
        return true;
    }
    case QEvent::MouseMove:
        m_mouse = static_cast<QMouseEvent*>(event)->pos();
        viewport()->update();
        break;
    case QEvent::Leave:
    case QEvent::DragLeave:
        m_mouse.reset();
        m_dropPlace.reset();
        viewport()->update();
        break;
    default:
        break;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

QString StateList::tipAt(QPoint point) const {
    const StateRow* row = rowAt(point);
    const Word* word = row ? row->wordAt(point) : nullptr;
    if (!word) {
        return row ? row->problem : QString();
    }
    switch (word->part) {
    case Word::Part::Name:
        return row->problem.isEmpty()
                   ? tr("The name by which a game knows this state. Double-click it to change it.")
                   : row->problem;
    case Word::Part::Plays:
        return nameOf(m_context.document().project(), word->picture);
    case Word::Part::Input:
        return tr("An input is a number that the game sets. It starts at 0.");
    case Word::Part::Trigger:
        return tr("The game fires a trigger, and the state then plays once.");
    case Word::Part::More:
        return row->state >= 0 ? tr("Add a test or a trigger, and more") : tr("More");
    case Word::Part::Remove:
        return tr("Delete");
    default:
        return {};
    }
}

void StateList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), themeColors().well);
    if (m_rows.empty()) {
        drawHint(painter, viewport()->rect(),
                 tr("Drag clips here from the library to give the character its states."));
    }
    const QRect shown = viewport()->rect().translated(toRows({}));
    painter.translate(-shown.topLeft());
    m_litRow = activeRow();
    const StateRow* picked = pickedRow();
    const auto mouse =
        m_mouse && !m_drags.isDragging() ? std::optional(toRows(*m_mouse)) : std::nullopt;
    for (const StateRow& row : m_rows) {
        if (row.box.intersects(shown)) {
            paintStateRow(painter, m_context, row,
                          {&row - m_rows.data() == m_litRow, &row == picked, mouse});
        }
    }
    if (m_dropPlace) {
        const int y = *m_dropPlace > 0 ? m_rows[*m_dropPlace - 1].box.bottom() : 0;
        painter.fillRect(0, y, shown.width(), 2, themeColors().accent);
    }
}

void StateList::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void StateList::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const QPoint at = toRows(event->position());
    const bool wasPicked = rowAt(at) == pickedRow();
    pick(rowAt(at));
    const StateRow* row = rowAt(at);
    if (!row) {
        return;
    }
    Drag drag = reordering(*row);
    // The first click on a name only picks its row.
    if (const Word* word = row->wordAt(at); word && (word->part != Word::Part::Name || wasPicked)) {
        drag.click = [editor = RowEditor(*this, *row), word = *word] { editor.change(word); };
    }
    m_drags.start(*event, drag);
}

Drag StateList::reordering(const StateRow& row) const {
    const bool isState = row.state >= 0;
    std::vector<int> tops;
    for (const StateRow& other : m_rows) {
        if ((other.state >= 0) == isState) {
            tops.push_back(other.box.top());
        }
    }
    const auto edit = [tops, isState, from = std::max(row.state, row.bridge)](
                          Project& project, Selection& selection, const Pointer& now) {
        const int to = std::max(0, int(std::ranges::upper_bound(tops, now.y()) - tops.begin()) - 1);
        const auto move = [&](auto& list) {
            const auto moved = list[from];
            list.erase(list.begin() + from);
            list.insert(list.begin() + to, moved);
        };
        Character& character = editCharacter(project, selection.subject);
        isState ? move(character.states) : move(character.bridges);
        isState ? selection.pickState(to) : selection.pickBridge(to);
        return QString();
    };
    return {.name = isState ? tr("Move State") : tr("Move Bridge"), .edit = edit};
}

void StateList::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPoint at = toRows(event->position());
    const StateRow* row = rowAt(at);
    const Word* word = row ? row->wordAt(at) : nullptr;
    if (row && !word) {
        RowEditor(*this, *row).openPlayed();
    } else if (word && word->part == Word::Part::Name) {
        mousePressEvent(event);
    }
}

void StateList::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Mouse) {
        pick(rowAt(toRows(event->pos())));
    }
    if (const StateRow* row = pickedRow()) {
        RowEditor(*this, *row)
            .change({.part = Word::Part::More, .box = {toRows(event->pos()), QSize(1, 1)}});
    }
}

void StateList::dragEnterEvent(QDragEnterEvent* event) {
    const std::optional<DragData> dragged = dragDataOf(event->mimeData());
    event->setAccepted(dragged && dragged->kind != DragData::Kind::Frames);
}

void StateList::dragMoveEvent(QDragMoveEvent* event) {
    const QPoint at = toRows(event->position());
    const StateRow* under = rowAt(at);
    m_dropPlace.reset();
    // Below the states, where it could hardly ever show, it finds its own rank.
    if (under && under->state >= 0) {
        m_dropPlace = under->state + (at.y() > under->box.center().y() ? 1 : 0);
    }
    event->acceptProposedAction();
    viewport()->update();
}

void StateList::dropEvent(QDropEvent* event) {
    int place = std::exchange(m_dropPlace, std::nullopt).value_or(-1);
    event->acceptProposedAction();
    viewport()->update();
    setFocus();
    const std::vector<Id> dropped = dragDataOf(event->mimeData()).value_or(DragData()).ids;
    m_context.document().edit(tr("Add State"), [&](Project& project, Selection& selection) {
        for (const Id plays : dropped) {
            selection.pickState(addState(project, selection.subject, plays, place));
            place += place >= 0 ? 1 : 0;
        }
    });
}

} // namespace ks
