#include "widgets/sheet/shown_sheet.h"

#include "editing/document.h"
#include "project/queries/lookup.h"
#include "slicing/rows.h"

#include <algorithm>

namespace ks {
namespace {

/// `picked`, then the sheet's frames from the last of those to `last`.
std::vector<Id> extendedTo(const Sheet& sheet, std::vector<Id> picked, Id last) {
    const std::vector<Id> all = frameIds(sheet);
    const QSet<Id> already(picked.begin(), picked.end());
    auto at = std::ranges::find(all, picked.back());
    const auto end = std::ranges::find(all, last);
    while (at != all.end() && at != end) {
        at += at < end ? 1 : -1;
        if (!already.contains(*at)) {
            picked.push_back(*at);
        }
    }
    return picked;
}

} // namespace

const Sheet* shownSheet(const Document& document) {
    const Project& project = document.project();
    if (const Sheet* picked = findSheet(project, document.selection().sheet)) {
        return picked;
    }
    const Clip* clip = findClip(project, document.selection().subject);
    if (clip != nullptr && !clip->steps.empty()) {
        if (const Sheet* played = findSheetOfFrame(project, clip->steps.front().frame)) {
            return played;
        }
    }
    return project.sheets.empty() ? nullptr : project.sheets.front().get();
}

std::vector<Id> pickedFrames(const Document& document) {
    const Sheet* sheet = shownSheet(document);
    if (sheet == nullptr || document.selection().frames.empty()) {
        return {};
    }
    const std::vector<Id> all = frameIds(*sheet);
    const QSet<Id> own(all.begin(), all.end());
    std::vector<Id> picked = document.selection().frames;
    std::erase_if(picked, [&](Id frame) { return !own.contains(frame); });
    return picked;
}

void pickFrames(Document& document, std::vector<Id> frames) {
    if (const Sheet* sheet = shownSheet(document)) {
        document.setSelection(
            Selection(document.selection()).pickFrames(sheet->id, std::move(frames)));
    }
}

void pickByClick(Document& document, Id frame, Qt::KeyboardModifiers modifiers) {
    std::vector<Id> picked = pickedFrames(document);
    if (frame == kNoId) {
        picked.resize(modifiers == Qt::NoModifier ? 0 : picked.size());
    } else if (modifiers.testFlag(Qt::ControlModifier)) {
        if (std::erase(picked, frame) == 0) {
            picked.push_back(frame);
        }
    } else if (modifiers.testFlag(Qt::ShiftModifier) && !picked.empty()) {
        picked = extendedTo(*shownSheet(document), picked, frame);
    } else {
        picked = {frame};
    }
    pickFrames(document, std::move(picked));
}

std::vector<std::vector<Id>> rowsOfFrames(std::vector<Frame> frames) {
    std::erase_if(frames, [](const Frame& frame) { return frame.missing; });
    std::vector<QRect> rects(frames.size());
    std::ranges::transform(frames, rects.begin(), &Frame::rect);
    std::vector<std::vector<Id>> rows;
    for (const std::vector<std::size_t>& indices : groupIntoRows(rects)) {
        std::vector<Id>& row = rows.emplace_back();
        for (const std::size_t index : indices) {
            row.push_back(frames[index].id);
        }
    }
    return rows;
}

bool hasOwnFrames(const Sheet& sheet) {
    return std::ranges::count_if(sheet.frames,
                                 [](const Frame& frame) { return !frame.source.isEmpty(); }) > 1;
}

} // namespace ks
