#include "widgets/canvas/tools/character_tool.h"

#include "project/edits/character_edits.h"
#include "project/edits/clip_edits.h"
#include "project/queries/lookup.h"
#include "render/rects.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/sprites.h"
#include "widgets/common/input/drag_data.h"
#include "widgets/common/input/pan_zoom.h"
#include "widgets/theme/theme.h"

#include <QLabel>

#include <cmath>

namespace ks {
namespace {

/// In view pixels.
constexpr double kGroundMarkGap = 72;
constexpr double kHeadroom = 16;
/// The share of the view on each side into which the character pushes the view along.
constexpr double kPushingShare = 0.25;

/// What the character draws at rest, where it is now.
QRectF placeOfBody(Playback& playback) {
    const ks_actor_state lead = playback.lead().value_or(ks_actor_state{});
    return playback.trial().stance().box.translated(lead.x, lead.y);
}

/// How far a range must move to hold another, or to be centred on one that is larger.
double shiftToHold(double from, double to, double heldFrom, double heldTo) {
    return heldTo - heldFrom > to - from
               ? (heldFrom + heldTo - from - to) / 2
               : std::min(heldFrom - from, 0.0) + std::max(heldTo - to, 0.0);
}

} // namespace

CharacterTool::CharacterTool(CanvasView& view) : Tool(view) {
    connect(&playback(), &Playback::timeChanged, this, &CharacterTool::keepInView);
    connect(&playback(), &Playback::previewChanged, this, [this, &view] {
        if (findCharacter(project(), selection().subject)) {
            view.dropBackdrop();
        }
    });
}

QRectF CharacterTool::room(Playback& playback) {
    const Trial& trial = playback.trial();
    QRectF body = placeOfBody(playback);
    if (trial.view() == Trial::View::TopDown) {
        const double margin = body.height();
        return body.adjusted(-margin, -margin, margin, margin);
    }
    body.moveBottom(trial.stance().box.bottom());
    return body.adjusted(0, -trial.jumpHeight(), 0, body.height() / 4);
}

DropPlan CharacterTool::planDrop(const DragData& data) {
    const auto add = [data](Project& project, Selection& selection) {
        const bool isFrames = data.kind == DragData::Kind::Frames;
        for (const Id plays : isFrames ? std::vector{addClip(project, {}, data.ids)} : data.ids) {
            selection.pickState(addState(project, selection.subject, plays));
        }
    };
    return {.name = tr("Add State"), .readout = tr("Add a state"), .edit = add};
}

QString CharacterTool::hint() {
    if (!playback().isTrying()) {
        return tr("Press Try below to drive the character. Double-click it to open what it plays.");
    }
    return playback().time() == playback().trial().moves().end()
               ? tr("Drag along the strip below to go back. Esc stops trying.")
               : tr("Play shows the same moves again. Move the character to take over from here.");
}

void CharacterTool::addOptions(QToolBar& bar) {
    m_title = addTitle(bar, "characterTitle");
}

void CharacterTool::updateOptions() {
    if (&view().tool() != this) {
        return;
    }
    m_title->setText(tr("Character: %1").arg(nameOf(project(), selection().subject)));
    const std::pair wanted(playback().trial().view(), playback().trial().jumpHeight());
    if (std::exchange(m_fitted, wanted) != wanted) {
        view().fit();
    }
}

void CharacterTool::keepInView() {
    if (&view().tool() != this || !view().isVisible() ||
        !findCharacter(project(), selection().subject)) {
        return;
    }
    const QRectF shown = view().panZoom().visibleRect();
    const bool isSideOn = playback().trial().view() == Trial::View::SideOn;
    const double across = shown.width() * kPushingShare;
    const double down = isSideOn ? view().worldDistance(kHeadroom) : shown.height() * kPushingShare;
    const QRectF free = shown.adjusted(across, down, -across, -down);
    // Its feet bring the floor back into view.
    const QRectF body = placeOfBody(playback());
    const double ground = isSideOn ? body.height() / 4 : 0;
    const QPointF shift(shiftToHold(free.left(), free.right(), body.left(), body.right()),
                        shiftToHold(free.top(), free.bottom(), body.top(), body.bottom() + ground));
    if (shift.manhattanLength() >= view().worldDistance(1)) {
        view().panZoom().centreOn(shown.center() + shift);
    }
}

void CharacterTool::paintBackdrop(Overlay& overlay) {
    const QRectF shown = view().panZoom().visibleRect();
    const QColor ink = themeColors().mutedText;
    // Marks that stay where they are show how fast it goes.
    const double gap = std::exp2(std::round(std::log2(view().worldDistance(kGroundMarkGap))));
    const auto marksBetween = [gap](double from, double to) {
        QList<double> marks;
        for (auto mark = qint64(std::floor(from / gap)); double(mark - 1) * gap <= to; ++mark) {
            marks << double(mark) * gap;
        }
        return marks;
    };
    QList<double> rows = marksBetween(shown.top(), shown.bottom());
    if (playback().trial().view() == Trial::View::SideOn) {
        const double floor = playback().trial().stance().box.bottom();
        overlay.box({shown.left() - gap, floor, shown.width() + 2 * gap, shown.height() + gap}, {},
                    ink, 0.25);
        rows = {floor + gap / 8};
    }
    QList<QPointF> dots;
    for (const double x : marksBetween(shown.left(), shown.right())) {
        for (const double y : std::as_const(rows)) {
            dots << QPointF(x, y);
        }
    }
    overlay.dots(dots, ink);
}

bool CharacterTool::doubleClick(QPointF at) {
    const auto lead = spriteAt(context(), at) ? playback().lead() : std::nullopt;
    if (const Id played = lead ? findPlayable(project(), lead->playing[0]) : kNoId;
        played != kNoId) {
        document().setSelection(Selection(selection()).open(played));
    }
    return true;
}

bool CharacterTool::escape() {
    document().setSelection(Selection(selection()).pickState(-1));
    return true;
}

} // namespace ks
