#include "project/edits/facing_edits.h"

#include "project/edits/library_edits.h"
#include "project/edits/socket_edits.h"
#include "project/queries/facings.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <algorithm>

namespace ks {
namespace {

/// The item that is as far through its list as `index` is through `count`.
template <class Item>
const Item& itemAtShare(const std::vector<Item>& items, std::size_t index, std::size_t count) {
    return items[index * items.size() / count];
}

void addEvents(Step& step, const Step& from) {
    step.events += from.events;
    step.events.removeDuplicates();
}

/// Deletes the clips, and lets whatever played one play `heir`.
void replaceClips(Project& project, std::vector<Id> clips, Id heir) {
    std::erase(clips, heir);
    if (clips.empty()) {
        return;
    }
    const auto follow = [&](Id& link) { link = std::ranges::count(clips, link) > 0 ? heir : link; };
    for (auto& animation : project.animations) {
        Animation changed = *animation;
        changeLinks(changed, follow);
        follow(changed.previewClip);
        if (changed != *animation) {
            animation = std::move(changed);
        }
    }
    for (auto& character : project.characters) {
        changeLinks(character.edit(), follow);
    }
    for (Cue& cue : project.cues) {
        follow(cue.plays);
    }
    for (ExportTarget& target : project.exportTargets) {
        const auto listed = std::ranges::find_first_of(target.items, clips);
        if (listed != target.items.end() && std::ranges::count(target.items, heir) == 0) {
            *listed = heir;
        }
        if (target.render) {
            follow(target.render->subject);
        }
    }
    deleteItems(project, clips);
}

void nameClipFreely(Project& project, Id clip, const QString& name) {
    if (findClip(project, clip)->name != name) {
        editClip(project, clip).name = uniqueName(project, cleanName(name));
    }
}

struct RowCell {
    std::size_t row = 0;
    std::size_t column = 0;
};

/// The clips that the rows' one clip takes the place of. One that shows several rows comes first.
std::vector<const Clip*> clipsOfRows(const Project& project, const Sheet& sheet,
                                     const QHash<Id, RowCell>& cells, std::size_t rowCount,
                                     std::size_t columns) {
    const Clip* whole = nullptr;
    std::vector<const Clip*> ofRow(rowCount);
    for (const auto& clip : project.clips) {
        const std::vector<Id> frames = frameIds(*clip);
        if (frames.empty() ||
            !std::ranges::all_of(frames, [&](Id id) { return cells.contains(id); })) {
            continue;
        }
        QSet<std::size_t> rows;
        for (const Id frame : frames) {
            rows.insert(cells[frame].row);
        }
        const bool isInOrder =
            frames.size() == clip->steps.size() && std::ranges::is_sorted(frames, {}, [&](Id id) {
                return std::pair(cells[id].row, cells[id].column);
            });
        const bool isImported = clip->sourceSheet == sheet.id && clip->sourceTag.isEmpty();
        if (rows.size() == qsizetype(rowCount) && !whole &&
            (isImported || clip->facings.size() == rowCount ||
             (isInOrder && 2 * frames.size() > rowCount * columns))) {
            whole = clip.get();
        } else if (const Clip*& known = ofRow[cells[frames.front()].row];
                   rows.size() == 1 && isInOrder &&
                   (!known || known->steps.size() < frames.size())) {
            known = clip.get();
        }
    }
    // A lone clip of some frames of one row was made for another purpose.
    if (std::ranges::count(ofRow, nullptr) > 0) {
        ofRow.clear();
    }
    if (whole != nullptr) {
        ofRow.insert(ofRow.begin(), whole);
    }
    return ofRow;
}

/// Whether it is another clip of the group, flipped, which mirroring shows as well.
bool isFlippedCopy(const Clip& clip, const Clip& other) {
    return std::ranges::equal(clip.steps, other.steps, [](const Step& own, const Step& theirs) {
        return own.frame == theirs.frame && own.flipX && !theirs.flipX;
    });
}

Frame mirroredMarksOf(Frame frame) {
    frame.offset.rx() = -frame.offset.x() - frame.rect.width();
    for (Socket& socket : frame.sockets) {
        socket.point.rx() = frame.rect.width() - socket.point.x();
        socket.angle = 0 - socket.angle;
    }
    for (Hitbox& hitbox : frame.hitboxes) {
        hitbox.rect.moveLeft(frame.rect.width() - hitbox.rect.x() - hitbox.rect.width());
    }
    return frame;
}

} // namespace

Id facingsFromRows(Project& project, Id sheet, const std::vector<std::vector<Id>>& rows,
                   const RowOrder& order) {
    const Project before = project;
    const Sheet* source = findSheet(before, sheet);
    if (source == nullptr || rows.empty() || rows.size() != order.facings.size() ||
        std::ranges::any_of(rows, &std::vector<Id>::empty)) {
        throw Error(CoreText::tr("Each facing needs one row of frames."));
    }
    QHash<Id, RowCell> cells;
    std::size_t columns = 0;
    for (const std::vector<Id>& row : rows) {
        columns = std::max(columns, row.size());
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            cells.insert(rows[row][column], {row, column * columns / rows[row].size()});
        }
    }
    const std::vector<const Clip*> old = clipsOfRows(before, *source, cells, rows.size(), columns);
    // The artist has timed the rows' clips, if there are any, and not the imported one.
    const Clip* timed = old.empty() ? nullptr : old.size() > rows.size() ? old[1] : old[0];
    Clip clip = old.empty() ? Clip{.id = project.takeId()} : *old.front();
    const bool isRenamed = old.empty() || old.size() == rows.size();
    if (clip.facings.size() != rows.size()) {
        clip.steps.assign(
            columns, {.duration = timed ? timed->steps.front().duration : kDefaultStepDuration});
        for (std::size_t column = 0; column < columns; ++column) {
            clip.steps[column].otherFrames.resize(rows.size() - 1);
            std::size_t row = 0;
            forEachFrame(clip.steps[column],
                         [&](Id& frame) { frame = itemAtShare(rows[row++], column, columns); });
        }
        if (timed != nullptr) {
            clip.direction = timed->direction;
            clip.passes = timed->passes;
            // Backwards, so that the top row has the last word.
            std::for_each(timed->steps.rbegin(), timed->steps.rend(), [&](const Step& step) {
                clip.steps[cells[step.frame].column].duration = step.duration;
            });
        }
    }
    std::vector<Id> replaced;
    for (const Clip* each : old) {
        replaced.push_back(each->id);
        for (const Step& step : each->facings.empty() ? each->steps : std::vector<Step>()) {
            addEvents(clip.steps[std::min(cells[step.frame].column, clip.steps.size() - 1)], step);
        }
    }
    clip.facings = order.facings;
    clip.mirrors = order.mirrors;
    clip.sourceSheet = isRenamed ? kNoId : clip.sourceSheet;
    clip.sourceTag.clear();
    clip.sourceMarks = 0;
    const Id id = clip.id;
    if (old.empty()) {
        project.clips.emplace_back(std::move(clip));
    } else {
        editClip(project, id) = std::move(clip);
    }
    replaceClips(project, replaced, id);
    if (isRenamed) {
        nameClipFreely(project, id, source->name);
    }
    return id;
}

Id joinFacings(Project& project, const DirectionGroup& group) {
    std::vector<Clip> given;
    for (const Id id : group.clips) {
        given.push_back(editClip(project, id));
    }
    std::vector<const Clip*> parts;
    std::vector<double> facings;
    for (std::size_t index = 0; index < given.size(); ++index) {
        const auto across = static_cast<std::size_t>(
            std::ranges::find(group.facings, mirroredFacing(group.facings[index])) -
            group.facings.begin());
        if (across == given.size() || !isFlippedCopy(given[index], given[across])) {
            parts.push_back(&given[index]);
            facings.push_back(group.facings[index]);
        }
    }
    Clip joined =
        **std::ranges::max_element(parts, {}, [](const Clip* part) { return part->steps.size(); });
    const std::size_t count = joined.steps.size();
    for (std::size_t index = 0; index < count; ++index) {
        Step& step = joined.steps[index];
        step.otherFrames.resize(parts.size() - 1);
        auto part = parts.begin();
        forEachFrame(step, [&](Id& frame) {
            const Step& own = itemAtShare((*part)->steps, index, count);
            if (own.flipX != step.flipX || own.flipY != step.flipY || own.offset != step.offset) {
                throw Error(CoreText::tr("The steps of \"%1\" and \"%2\" differ in their flips or "
                                         "extra offsets, which all facings share.")
                                .arg((*part)->name, joined.name));
            }
            frame = own.frame;
            ++part;
        });
    }
    for (const Clip& part : given) {
        for (std::size_t index = 0; index < part.steps.size(); ++index) {
            addEvents(joined.steps[(index * count + part.steps.size() - 1) / part.steps.size()],
                      part.steps[index]);
        }
    }
    joined.mirrors = std::ranges::any_of(facings, [&](double facing) {
        return std::ranges::count(facings, mirroredFacing(facing)) == 0;
    });
    joined.facings = std::move(facings);
    unlinkFromArt(joined);
    joined.sourceMarks = 0;
    editClip(project, joined.id) = joined;
    replaceClips(project, group.clips, joined.id);
    nameClipFreely(project, joined.id, group.name.isEmpty() ? QStringLiteral("clip") : group.name);
    return joined.id;
}

std::vector<Id> splitFacings(Project& project, Id clip) {
    const Clip whole = editClip(project, clip);
    auto place = std::ranges::find(project.clips, clip, [](const auto& each) { return each->id; }) -
                 project.clips.begin();
    std::vector<Id> made;
    for (const double facing : allFacings(whole)) {
        const ShownFacing shown = shownFacing(whole, facing);
        Clip part{.id = shown == shownFacing(whole, 0) ? clip : project.takeId(),
                  .name = uniqueName(project, whole.name + '_' + facingWord(facing)),
                  .direction = whole.direction,
                  .passes = whole.passes};
        for (const Step& step : whole.steps) {
            part.steps.push_back(facedStep(step, shown));
        }
        made.push_back(part.id);
        if (part.id == clip) {
            editClip(project, clip) = std::move(part);
        } else {
            project.clips.insert(project.clips.begin() + ++place, std::move(part));
        }
    }
    return made;
}

void setFacings(Project& project, Id clip, const std::vector<double>& facings) {
    Clip& changed = editClip(project, clip);
    if (facings.size() != changed.facings.size()) {
        throw Error(
            CoreText::tr("Clip \"%1\" has art for %n facings, so it needs as many directions.",
                         nullptr, static_cast<int>(changed.facings.size()))
                .arg(changed.name));
    }
    if (QSet<double>(facings.begin(), facings.end()).size() != std::ssize(facings)) {
        throw Error(CoreText::tr("Two facings cannot have the same direction."));
    }
    changed.facings = facings;
}

std::optional<std::size_t> oppositeFacing(const Clip& clip, std::size_t facing) {
    if (facing >= clip.facings.size()) {
        return std::nullopt;
    }
    const double own = plainFacing(clip.facings[facing]);
    const double wanted = mirroredFacing(own) != own ? mirroredFacing(own) : plainFacing(own + 180);
    const auto found = std::ranges::find(clip.facings, wanted, plainFacing);
    return found == clip.facings.end() ? std::nullopt
                                       : std::optional<std::size_t>(found - clip.facings.begin());
}

void mirrorMarks(Project& project, const std::vector<Id>& clips, double degrees) {
    const Project before = project;
    const FrameIndex index(before);
    bool hasMarks = false;
    for (const Id id : clips) {
        const Clip clip = editClip(project, id);
        const ShownFacing shown = shownFacing(clip, degrees);
        const auto opposite = oppositeFacing(clip, shown.index);
        if (!opposite || shown.isMirrored) {
            continue;
        }
        for (const Step& step : clip.steps) {
            const Frame* source = index.frame(step.frameFacing(*opposite));
            const Id target = step.frameFacing(shown.index);
            if (source != nullptr && source->id != target &&
                (!source->sockets.empty() || !source->hitboxes.empty())) {
                copyMarksOf(project, mirroredMarksOf(*source), {target});
                hasMarks = true;
            }
        }
    }
    if (!hasMarks) {
        throw Error(CoreText::tr("The opposite facing has no sockets or hitboxes to mirror."));
    }
}

} // namespace ks
