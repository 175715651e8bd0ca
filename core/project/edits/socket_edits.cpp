#include "project/edits/socket_edits.h"

#include "project/edits/library_edits.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <algorithm>

namespace ks {
namespace {

// A "mark" is a socket or a hitbox.
template <class Mark>
using Marks = std::vector<Mark> Frame::*;

template <class Mark>
void putMark(std::vector<Mark>& marks, const Mark& mark) {
    const auto found = std::ranges::find(marks, mark.name, &Mark::name);
    if (found == marks.end()) {
        marks.push_back(mark);
    } else {
        *found = mark;
    }
}

template <class Mark>
void setMark(Project& project, const std::vector<Id>& frames, Marks<Mark> marks, Mark mark) {
    mark.name = cleanName(mark.name);
    editFrames(project, frames, [&](Frame& frame) { putMark(frame.*marks, mark); });
}

template <class Mark>
void changeMark(Project& project, const std::vector<Id>& frames, Marks<Mark> marks,
                const QString& name, const std::function<void(Mark&)>& change) {
    editFrames(project, frames, [&](Frame& frame) {
        for (Mark& mark : frame.*marks) {
            if (mark.name == name) {
                change(mark);
            }
        }
    });
}

template <class Mark>
void removeMark(Project& project, const std::vector<Id>& frames, Marks<Mark> marks,
                const QString& name) {
    editFrames(project, frames, [&](Frame& frame) {
        std::erase_if(frame.*marks, [&](const Mark& mark) { return mark.name == name; });
    });
}

template <class Mark>
void renameMark(Frame& frame, Marks<Mark> member, const QString& from, const QString& to) {
    std::vector<Mark>& marks = frame.*member;
    const auto found = std::ranges::find(marks, from, &Mark::name);
    if (found == marks.end() || from == to) {
        return;
    }
    if (std::ranges::find(marks, to, &Mark::name) != marks.end()) {
        throw Error(CoreText::tr("Frame \"%1\" already has one named \"%2\".").arg(frame.name, to));
    }
    found->name = to;
}

void shiftMark(Socket& socket, QPoint by) {
    socket.point += by;
}

void shiftMark(Hitbox& hitbox, QPoint by) {
    hitbox.rect.translate(by);
}

template <class Mark>
void copyMarks(Project& project, const Frame& source, const std::vector<Id>& to, Marks<Mark> marks,
               const QString& name) {

    editFrames(project, to, [&](Frame& frame) {
        for (Mark mark : source.*marks) {
            if (name.isEmpty() || mark.name == name) {
                shiftMark(mark, source.offset - frame.offset);
                putMark(frame.*marks, mark);
            }
        }
    });
}

} // namespace

void setSocket(Project& project, const std::vector<Id>& frames, const Socket& socket) {
    setMark(project, frames, &Frame::sockets, socket);
}

void changeSocket(Project& project, const std::vector<Id>& frames, const QString& name,
                  const std::function<void(Socket&)>& change) {
    changeMark(project, frames, &Frame::sockets, name, change);
}

void removeSocket(Project& project, const std::vector<Id>& frames, const QString& name) {
    removeMark(project, frames, &Frame::sockets, name);
}

void renameSocket(Project& project, const QString& from, const QString& to) {
    const QString name = cleanName(to);
    if (from.isEmpty()) {
        return;
    }
    for (auto& sheet : project.sheets) {
        for (std::size_t i = 0; i < sheet->frames.size(); ++i) {
            if (findSocket(sheet->frames[i], from)) {
                renameMark(sheet.edit().frames[i], &Frame::sockets, from, name);
            }
        }
    }
    const auto follow = [&](auto& user) {
        if constexpr (requires { user.socket; }) {
            user.socket = user.socket == from ? name : user.socket;
        }
    };
    for (auto& animation : project.animations) {
        forEachNode(animation.edit().root, [&](Node& node) { std::visit(follow, node.data); });
    }
    std::ranges::for_each(project.cues, follow);
}

void copySockets(Project& project, Id from, const std::vector<Id>& to, const QString& name) {
    copyMarks(project, Frame(editFrame(project, from)), to, &Frame::sockets, name);
}

void setHitbox(Project& project, const std::vector<Id>& frames, const Hitbox& hitbox) {
    setMark(project, frames, &Frame::hitboxes, hitbox);
}

void changeHitbox(Project& project, const std::vector<Id>& frames, const QString& name,
                  const std::function<void(Hitbox&)>& change) {
    changeMark(project, frames, &Frame::hitboxes, name, change);
}

void removeHitbox(Project& project, const std::vector<Id>& frames, const QString& name) {
    removeMark(project, frames, &Frame::hitboxes, name);
}

void renameHitbox(Project& project, const std::vector<Id>& frames, const QString& from,
                  const QString& to) {
    const QString name = cleanName(to);
    editFrames(project, frames,
               [&](Frame& frame) { renameMark(frame, &Frame::hitboxes, from, name); });
}

void copyHitboxes(Project& project, Id from, const std::vector<Id>& to, const QString& name) {
    copyMarks(project, Frame(editFrame(project, from)), to, &Frame::hitboxes, name);
}

void copyMarksOf(Project& project, const Frame& from, const std::vector<Id>& to) {
    copyMarks(project, from, to, &Frame::sockets, {});
    copyMarks(project, from, to, &Frame::hitboxes, {});
}

} // namespace ks
