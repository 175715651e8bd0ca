#include "formats/export/character_notes.h"

#include "project/queries/facings.h"
#include "project/support/name_lists.h"
#include "project/support/text.h"

#include <algorithm>

namespace ks {
namespace {

void noteSkinArt(const std::vector<Problem>& problems, const QSet<Id>& skins, QStringList& notes) {
    constexpr int kMostTold = 3;
    int count = 0;
    for (const Problem& problem : problems) {
        if (skins.contains(problem.skin) && ++count <= kMostTold) {
            notes.append(problem.message);
        }
    }
    if (count > kMostTold) {
        notes.append(CoreText::tr("The skins have %n more problems.",
                                  "The skins have %n more problem.", count - kMostTold));
    }
}

void noteWhatPacksKeep(const ExportTarget& target, const Project& part, QStringList& notes) {
    noteNames(notes,
              CoreText::tr("The outfit (%1) changes nothing here. A pack holds every skin, and "
                           "the game chooses what an actor wears."),
              target.wear);
    if (target.bake && !part.animations.empty() &&
        std::ranges::any_of(part.skins, [](const auto& skin) { return !skin->art.empty(); })) {
        notes.append(CoreText::tr("A baked clip shows the sheets' own art, and no skin's."));
    }
}

void noteFlattening(const Project& part, const QSet<Id>& worn, QStringList& notes) {
    QStringList unworn;
    for (const auto& skin : part.skins) {
        if (!worn.contains(skin->id)) {
            unworn.append(skin->name);
        }
    }
    noteNames(notes, CoreText::tr("Can carry only one outfit. These skins are not worn: %1."),
              unworn);
    noteNames(notes,
              CoreText::tr("Cannot carry characters (%1), so the game must choose the clips."),
              namesOf(part.characters));
}

QStringList clipsThatTurn(const Project& part) {
    QStringList names;
    for (const auto& clip : part.clips) {
        if (allFacings(*clip).size() > 1) {
            names.append(clip->name);
        }
    }
    return names;
}

} // namespace

QStringList characterNotes(const ExportFormat& format, const ExportTarget& target,
                           const Project& part, const std::vector<Id>& outfit,
                           const std::vector<Problem>& problems) {
    QStringList notes;
    QSet<Id> shown(outfit.begin(), outfit.end());
    if (format.keepsSkins) {
        noteWhatPacksKeep(target, part, notes);
        for (const auto& skin : part.skins) {
            shown.insert(skin->id);
        }
    } else if (format.kind != FormatKind::Sharing) {
        noteFlattening(part, shown, notes);
    }
    if (!format.keepsSkins && format.kind == FormatKind::Atlas) {
        noteNames(notes, CoreText::tr("Each facing of these is a clip of its own: %1."),
                  clipsThatTurn(part));
    }
    if (format.id != "header") {
        noteSkinArt(problems, shown, notes);
    }
    return notes;
}

} // namespace ks
