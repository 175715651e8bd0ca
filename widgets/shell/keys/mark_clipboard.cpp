#include "widgets/shell/keys/mark_clipboard.h"

#include "editing/document.h"
#include "editing/faced_frames.h"
#include "editing/playback.h"
#include "project/edits/socket_edits.h"
#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "widgets/common/context/editor_context.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

// The clipboard holds a project of one frame, which has only that mark.

namespace ks {
namespace {

constexpr auto kMarkMimeType = "application/x-kinesprite-mark";

std::vector<Id> framesForMarks(const EditorContext& context) {
    const Document& document = context.document();
    const std::vector<Id> selected = targetFramesFacing(document.selection(), document.project(),
                                                        context.playback().appearance().facing);
    const Id shown = context.playback().currentFrame();
    // A mark stays picked while stepping on from the frames that were selected.
    const bool hasLeftThem =
        document.selection().isOnMark() && std::ranges::count(selected, shown) == 0;
    return shown != kNoId && (selected.empty() || hasLeftThem) ? std::vector{shown} : selected;
}

} // namespace

bool copyPickedMark(EditorContext& context) {
    const Selection& selection = context.document().selection();
    if (!selection.isOnMark()) {
        return false;
    }
    const bool isSocket = selection.focus == Selection::Focus::Socket;
    std::vector<Id> frames = framesForMarks(context);
    frames.insert(frames.begin(), context.playback().currentFrame());
    const FrameIndex index(context.document().project());
    for (const Id id : frames) {
        Frame frame = index.frame(id) != nullptr ? *index.frame(id) : Frame();
        std::erase_if(frame.sockets, [&](const Socket& mark) {
            return !isSocket || mark.name != selection.socket;
        });
        std::erase_if(frame.hitboxes, [&](const Hitbox& mark) {
            return isSocket || mark.name != selection.hitbox;
        });
        if (!frame.sockets.empty() || !frame.hitboxes.empty()) {
            auto* mime = new QMimeData;
            mime->setData(kMarkMimeType, projectToJson({.sheets = {Sheet{.frames = {frame}}}}, {}));
            QGuiApplication::clipboard()->setMimeData(mime);
            break;
        }
    }
    return true;
}

bool pasteMark(EditorContext& context) {
    const QMimeData* mime = QGuiApplication::clipboard()->mimeData();
    const std::vector<Id> frames = mime != nullptr && mime->hasFormat(kMarkMimeType)
                                       ? framesForMarks(context)
                                       : std::vector<Id>();
    if (frames.empty()) {
        return false;
    }
    Frame from;
    try {
        const Project copied =
            projectFromJson(mime->data(kMarkMimeType), QObject::tr("The clipboard"));
        from = copied.sheets.empty() || copied.sheets[0]->frames.empty()
                   ? from
                   : copied.sheets[0]->frames[0];
    } catch (const Error& error) {
        context.showWarnings({error.message()});
        return true;
    }
    const auto paste = [&](Project& project, Selection& selection) {
        copyMarksOf(project, from, frames);
        if (!from.sockets.empty()) {
            selection.pickSocket(from.sockets[0].name);
        } else if (!from.hitboxes.empty()) {
            selection.pickHitbox(from.hitboxes[0].name);
        }
    };
    if (context.document().edit(from.sockets.empty() ? QObject::tr("Paste Hitbox")
                                                     : QObject::tr("Paste Socket"),
                                paste)) {
        context.showStatus(QObject::tr("Pasted on %n frames.", "Pasted on %n frame.",
                                       static_cast<int>(frames.size())));
    }
    return true;
}

} // namespace ks
