#include "formats/import/linking/carried_edits.h"

#include <QHash>

#include <algorithm>
#include <deque>
#include <unordered_map>
#include <utility>

namespace ks::art {
namespace {

/// Moves the edit of each field from `edited` to `work`, unless following changed that field too.
template <class T, class... Field>
bool moveEdits(T& work, const T& followed, T& edited, Field T::*... fields) {
    const auto move = [&](auto field) {
        if (edited.*field == followed.*field) {
            return true;
        }
        const bool wasLeftAlone = work.*field == followed.*field;
        work.*field = std::exchange(edited.*field, followed.*field);
        return wasLeftAlone;
    };
    return (move(fields) && ...);
}

} // namespace

std::optional<Sheet> carryEdit(Sheet work, const Sheet& followed, const Sheet& edited,
                               const QSet<Id>& brought) {
    if (!std::ranges::equal(followed.frames, edited.frames, {}, &Frame::id, &Frame::id)) {
        return std::nullopt;
    }
    QHash<Id, Frame*> framesOfWork;
    for (Frame& frame : work.frames) {
        framesOfWork.insert(frame.id, &frame);
    }
    Sheet rest = edited;
    for (std::size_t i = 0; i < rest.frames.size(); ++i) {
        const Frame& shown = followed.frames[i];
        if (rest.frames[i] == shown) {
            continue;
        }
        Frame* own = brought.contains(shown.id) ? nullptr : framesOfWork.value(shown.id);
        if (own == nullptr || own->sourceMarks != shown.sourceMarks ||
            !moveEdits(*own, shown, rest.frames[i], &Frame::name, &Frame::offset, &Frame::sockets,
                       &Frame::hitboxes)) {
            return std::nullopt;
        }
    }
    const bool isCarried = moveEdits(work, followed, rest, &Sheet::name) && rest == followed;
    return isCarried ? std::optional(std::move(work)) : std::nullopt;
}

std::optional<Clip> carryEdit(Clip work, const Clip& followed, const Clip& edited) {
    if (!std::ranges::equal(followed.steps, edited.steps, {}, &Step::frame, &Step::frame)) {
        return std::nullopt;
    }
    std::unordered_map<Id, std::deque<Step*>> stepsOfWork;
    for (Step& step : work.steps) {
        stepsOfWork[step.frame].push_back(&step);
    }
    Clip rest = edited;
    for (std::size_t i = 0; i < rest.steps.size(); ++i) {
        const Step& shown = followed.steps[i];
        std::deque<Step*>& own = stepsOfWork[shown.frame];
        if (rest.steps[i] != shown) {
            if (own.empty() || *own.front() != shown) {
                return std::nullopt;
            }
            *own.front() = std::exchange(rest.steps[i], shown);
        }
        if (!own.empty()) {
            own.pop_front();
        }
    }
    const bool isCarried = moveEdits(work, followed, rest, &Clip::name, &Clip::direction,
                                     &Clip::passes, &Clip::mirrors) &&
                           rest == followed;
    return isCarried ? std::optional(std::move(work)) : std::nullopt;
}

} // namespace ks::art
