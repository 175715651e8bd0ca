#include "formats/export/engines/named_steps.h"

#include "project/support/free_names.h"
#include "project/support/text.h"
#include "project/time/timeline.h"

namespace ks {
namespace {

void addClipFields(const Clip& clip, std::vector<std::pair<QString, QString>>& extras) {
    extras.emplace_back("passes", QString::number(clip.passes));
    if (clip.direction != Direction::Forward) {
        extras.emplace_back("direction", kDirectionKeys[std::size_t(clip.direction)]);
        extras.emplace_back("steps", QString::number(clip.steps.size()));
    }
}

void growToClip(NamedStep& entry, const PlacedFrame& grown) {
    const QRect own = entry.placed.box().translated(grown.pivot());
    if (own.size() != grown.size()) {
        entry.placed = grown;
        for (const auto& [name, value] : {std::pair("ownX", own.x()),
                                          {"ownY", own.y()},
                                          {"ownWidth", own.width()},
                                          {"ownHeight", own.height()}}) {
            entry.extras.emplace_back(name, QString::number(value));
        }
    }
}

void notePivots(const Flipbooks& books, QStringList& notes) {
    const auto differs = [&](const Flipbook& book) {
        return !book.box.isEmpty() && book.box.topLeft() != books.clips.front().box.topLeft();
    };
    if (std::ranges::any_of(books.clips, differs)) {
        notes.append(CoreText::tr("The clips have different pivots. HaxeFlixel and libGDX ignore "
                                  "them, so offset the sprite by its clip's pivot."));
    }
}

} // namespace

std::vector<NamedStep> nameSteps(const Flipbooks& books, bool (*allowed)(QChar),
                                 QStringList& notes) {
    FreeNames names;
    const auto takeName = [&](const QString& wanted) {
        QString name = wanted.trimmed();
        std::ranges::replace_if(name, std::not_fn(allowed), QChar('_'));
        name = name.isEmpty() ? "_" : name;
        if (name != wanted) {
            notes.append(CoreText::tr("Cannot carry the name \"%1\" as it is.").arg(wanted));
        }
        return names.take(name);
    };
    std::vector<NamedStep> entries;
    std::vector<bool> shown(books.frames.size());
    const auto add = [&](std::size_t frame, const QString& name, int index) -> NamedStep& {
        shown[frame] = true;
        const PlacedFrame& placed = books.frames[frame];
        return entries.emplace_back(
            NamedStep{placed,
                      name,
                      index,
                      {{"frameIndex", QString::number(frame)}, {"frameName", placed.frame.name}}});
    };
    for (const Flipbook& book : books.clips) {
        const QString name = takeName(book.clip->name);
        const bool bounces = stepOrder(*book.clip).bounces();
        const std::vector<std::size_t> steps = bounces ? book.unrolledSteps() : book.cycleSteps();
        const std::vector<std::int64_t> durations = book.roundedDurations(steps);
        for (std::size_t at = 0; at < steps.size(); ++at) {
            NamedStep& entry = add(book.shown[steps[at]], name, int(at));
            growToClip(entry, books.shownBy(book, steps[at]));
            auto& extras = entry.extras;
            extras.emplace_back("clip", book.clip->name);
            extras.emplace_back("duration", QString::number(durations[at]));
            const Ticks exact = book.clip->steps[steps[at]].duration;
            if (exact != milliseconds(durations[at])) {
                extras.emplace_back("ticks", QString::number(exact));
            }
            if (at == 0) {
                addClipFields(*book.clip, extras);
            }
        }
    }
    for (std::size_t frame = 0; frame < books.frames.size(); ++frame) {
        if (!shown[frame]) {
            add(frame, takeName(books.frames[frame].frame.name), -1);
        }
    }
    notePivots(books, notes);
    if (!books.clips.empty()) {
        notes.append(CoreText::tr("Cannot carry timing and looping. They are written as the extra "
                                  "fields \"duration\" and \"passes\", which engines ignore."));
    }
    return entries;
}

} // namespace ks
