#include "widgets/canvas/auto_key.h"

#include "editing/subject_edits.h"
#include "project/edits/mount_edits.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QPainter>

namespace ks {
namespace {

constexpr int kKeyGroup = 24;
constexpr int kFrameWidth = 3;

bool isKeying(const EditorContext& context) {
    const Document& document = context.document();
    return context.playback().autoKeys() &&
           findAnimation(document.project(), document.selection().subject) != nullptr;
}

void toggleAutoKey(CanvasView& view) {
    Document& document = view.context().document();
    Playback& playback = view.context().playback();
    const bool on = !isKeying(view.context());
    if (findClip(document.project(), document.selection().subject)) {
        document.edit(CanvasView::tr("New Animation"), [](Project& project, Selection& selection) {
            openAsSubject(project, selection, animationFor(project, selection.subject, "keyed"));
        });
    }
    playback.setAutoKeys(on);
    if (on) {
        playback.pause();
        view.makeRoomForMotion();
        emit view.toolDismissed();
    }
}

} // namespace

QAction* makeAutoKeyAction(CanvasView& view) {
    QAction* action = view.context().commands().add(
        {.id = "canvas.autoKey",
         .text = CanvasView::tr("Auto-Key"),
         .menu = Menu::Animation,
         .group = kKeyGroup,
         .shortcut = "A",
         .icon = "auto-key",
         .tip = CanvasView::tr(
             "Moving, turning, scaling or tinting a sprite sets a key at the playhead."),
         .checkable = true},
        &view, [&view] { toggleAutoKey(view); });
    QObject::connect(&view, &CanvasView::refreshed, action, [action, &view] {
        const Document& document = view.context().document();
        action->setVisible(document.selection().subject != kNoId);
        action->setEnabled(
            isAmong(playableOf(document.project(), document.selection().subject).kind,
                    Playables::Linkable));
        action->setChecked(isKeying(view.context()));
    });
    QObject::connect(action, &QAction::toggled, action, [action](bool on) {
        action->setIcon(on ? themedIcon("auto-key", themeColors().error) : themedIcon("auto-key"));
    });
    QObject::connect(&view.context().playback(), &Playback::autoKeysChanged, &view,
                     &CanvasView::refresh);
    return action;
}

void paintAutoKeyFrame(QPainter& painter, const CanvasView& view) {
    if (isKeying(view.context())) {
        const QRect inside =
            view.rect().adjusted(kFrameWidth, kFrameWidth, -kFrameWidth, -kFrameWidth);
        for (const QRect& side : QRegion(view.rect()) - inside) {
            painter.fillRect(side, themeColors().error);
        }
    }
}

} // namespace ks
