#include "formats/export/engines/named_steps.h"

#include "project/lookup.h"
#include "project/text.h"

namespace ks {

std::vector<NamedStep> nameSteps(const Flipbooks& books, bool (*allowed)(QChar),
                                 QStringList& notes) {
    QSet<QString> taken;
    const auto takeName = [&](const QString& wanted) {
        QString name = wanted.trimmed();
        std::ranges::replace_if(name, std::not_fn(allowed), QChar('_'));
        name = name.isEmpty() ? "_" : name;
        if (name != wanted) {
            notes.append(CoreText::tr("Cannot carry the name \"%1\" as it is.").arg(wanted));
        }
        return *taken.insert(uniqueName(taken, name));
    };
    std::vector<NamedStep> entries;
    std::vector<bool> shown(books.frames.size());
    const auto add = [&](std::size_t frame, const QString& name, int index) -> NamedStep& {
        shown[frame] = true;
        const PlacedFrame& placed = books.frames[frame];
        return entries.emplace_back(
            NamedStep{&placed,
                      name,
                      index,
                      {{"frameIndex", QString::number(frame)}, {"frameName", placed.frame.name}}});
    };
    for (const Flipbook& book : books.clips) {
        const QString name = takeName(book.clip->name);
        const bool plain = book.clip->direction == Direction::Forward;
        const std::vector<std::size_t> steps = plain ? book.cycleSteps() : book.unrolledSteps();
        const std::vector<std::int64_t> durations = book.roundedDurations(steps);
        for (std::size_t at = 0; at < steps.size(); ++at) {
            auto& extras = add(book.shown[steps[at]], name, int(at)).extras;
            extras.emplace_back("clip", book.clip->name);
            extras.emplace_back("duration", QString::number(durations[at]));
            if (at == 0) {
                const int passes = plain ? book.clip->passes : std::min(book.clip->passes, 1);
                extras.emplace_back("passes", QString::number(passes));
            }
        }
    }
    for (std::size_t frame = 0; frame < books.frames.size(); ++frame) {
        if (!shown[frame]) {
            add(frame, takeName(books.frames[frame].frame.name), -1);
        }
    }
    if (!books.clips.empty()) {
        notes.append(CoreText::tr("Cannot carry timing and looping. They are written as the extra "
                                  "fields \"duration\" and \"passes\", which engines ignore."));
    }
    return entries;
}

} // namespace ks
