#include "formats/import/linking/followed_art.h"

#include "formats/import/linking/carried_edits.h"
#include "formats/import/linking/reconcile.h"
#include "project/queries/links.h"
#include "project/queries/lookup.h"

#include <algorithm>

namespace ks {
namespace {

/// Valid until the list changes.
template <class T>
QHash<Id, const Shared<T>*> indexById(const std::vector<Shared<T>>& items) {
    QHash<Id, const Shared<T>*> index;
    index.reserve(std::ssize(items));
    for (const Shared<T>& item : items) {
        index.insert(item->id, &item);
    }
    return index;
}

/// What the steps, nodes, states, cues and export targets that an edit has made or changed link to.
QSet<Id> linksOfEdit(const Project& before, const Project& after) {
    QSet<Id> linked;
    const auto clips = indexById(before.clips);
    for (const auto& clip : after.clips) {
        const Shared<Clip>* old = clips.value(clip->id);
        for (std::size_t i = 0; (!old || old->get() != clip.get()) && i < clip->steps.size(); ++i) {
            if (!old || i >= (*old)->steps.size() || (*old)->steps[i] != clip->steps[i]) {
                forEachFrame(clip->steps[i], [&](Id frame) { linked.insert(frame); });
            }
        }
    }
    const auto animations = indexById(before.animations);
    for (const auto& animation : after.animations) {
        if (const auto* old = animations.value(animation->id); !old || *old != animation) {
            forEachLink(*animation, [&](Id id) { linked.insert(id); });
        }
    }
    for (const auto& character : after.characters) {
        forEachLink(*character, [&](Id id) { linked.insert(id); });
    }
    for (const Cue& cue : after.cues) {
        linked.insert(cue.plays);
    }
    for (const ExportTarget& target : after.exportTargets) {
        linked.insert(target.render ? target.render->subject : kNoId);
        linked.unite({target.items.begin(), target.items.end()});
    }
    return linked;
}

/// Otherwise a saved project would show, by its next id, what its art had once brought.
void giveBackIds(Project& project, const QList<Id>& ids) {
    const QSet<Id> taken(ids.begin(), ids.end());
    while (taken.contains(project.nextId - 1)) {
        --project.nextId;
    }
}

} // namespace

QList<Id> FollowedArt::Change::newFrames() const {
    const std::vector<Id> old = frameIds(*before);
    const QSet<Id> known(old.begin(), old.end());
    QList<Id> frames;
    for (const Frame& frame : after->frames) {
        if (!known.contains(frame.id)) {
            frames.append(frame.id);
        }
    }
    return frames;
}

QHash<QString, Id> FollowedArt::Change::newClipsByTag() const {
    QHash<QString, Id> ids;
    for (const ClipChange& clip : clips) {
        if (!clip.before) {
            ids.insert(clip.after->sourceTag, clip.after->id);
        }
    }
    return ids;
}

QStringList FollowedArt::follow(Project& project, Id sheet, const LoadedArt& loaded) {
    const auto placeOfSheet = [&] {
        return std::ranges::find(project.sheets, sheet, [](const auto& each) { return each->id; });
    };
    if (placeOfSheet() == project.sheets.end() || !loaded.art.error.isEmpty()) {
        return {};
    }
    art::SpareIds spare;
    if (const auto earlier = m_changes.extract(sheet)) {
        const Change& change = *earlier.mapped();
        spare = {change.newFrames(), change.newClipsByTag()};
        takeBack(project, {&change});
    }
    const Shared<Sheet> before = *placeOfSheet();
    std::vector<Shared<Clip>> clips;
    std::ranges::copy_if(project.clips, std::back_inserter(clips),
                         [&](const auto& clip) { return clip->sourceSheet == sheet; });
    const QStringList warnings = art::reconcileArt(
        project, static_cast<std::size_t>(placeOfSheet() - project.sheets.begin()), clips, loaded,
        spare);
    note(before, clips, project);
    giveBackIds(project, spare.frames + spare.clipsByTag.values());
    return warnings;
}

void FollowedArt::note(const Shared<Sheet>& sheet, const std::vector<Shared<Clip>>& clips,
                       const Project& project) {
    const auto after =
        std::ranges::find(project.sheets, sheet->id, [](const auto& each) { return each->id; });
    // A sheet that was written by hand has seen no art yet, so this art is its starting point.
    if (sheet->artDigest == 0 || *after == sheet) {
        return;
    }
    Change change{sheet, *after};
    QHash<Id, std::uint64_t> fingerprints;
    for (const Frame& frame : sheet->frames) {
        fingerprints.insert(frame.id, frame.fingerprint);
    }
    for (const Frame& frame : change.after->frames) {
        if (!fingerprints.contains(frame.id) || fingerprints.value(frame.id) != frame.fingerprint) {
            change.brought.insert(frame.id);
        }
    }
    const auto oldClips = indexById(clips);
    for (const auto& clip : project.clips) {
        if (clip->sourceSheet != sheet->id) {
            continue;
        }
        if (const Shared<Clip>* old = oldClips.value(clip->id); old == nullptr) {
            change.clips.push_back({std::nullopt, clip});
            change.brought.insert(clip->id);
        } else if (*old != clip) {
            change.clips.push_back({*old, clip});
        }
    }
    m_changes.insert_or_assign(sheet->id, std::move(change));
}

void FollowedArt::noteEdit(const Project& before, const Project& after) {
    if (m_changes.empty()) {
        return;
    }
    const QSet<Id> linked = linksOfEdit(before, after);
    const auto sheets = indexById(after.sheets);
    const auto clips = indexById(after.clips);
    const auto carry = [&](Shared<Change>& change) {
        const Shared<Sheet>* sheet = sheets.value(change->after->id);
        if (sheet == nullptr || linked.intersects(change->brought)) {
            return false;
        }
        if (*sheet != change->after) {
            auto work = art::carryEdit(*change->before, *change->after, **sheet, change->brought);
            if (!work) {
                return false;
            }
            change.edit().before = std::move(*work);
            change.edit().after = *sheet;
        }
        for (std::size_t i = 0; i < change->clips.size(); ++i) {
            const ClipChange known = change->clips[i];
            const Shared<Clip>* clip = clips.value(known.after->id);
            if (clip != nullptr && *clip == known.after) {
                continue;
            }
            auto work = clip != nullptr && known.before
                            ? art::carryEdit(**known.before, *known.after, **clip)
                            : std::nullopt;
            if (!work) {
                return false;
            }
            change.edit().clips[i] = {std::move(*work), *clip};
        }
        return true;
    };
    for (auto at = m_changes.begin(); at != m_changes.end();) {
        at = carry(at->second) ? std::next(at) : m_changes.erase(at);
    }
}

void FollowedArt::changePaths(const std::function<void(Shared<Sheet>&)>& change) {
    for (auto& [sheet, known] : m_changes) {
        change(known.edit().before);
        change(known.edit().after);
    }
}

Project FollowedArt::workIn(Project project) const {
    std::vector<const Change*> changes;
    QList<Id> ids;
    for (const auto& [sheet, change] : m_changes) {
        changes.push_back(change.get());
        ids += change->newClipsByTag().values();
        if (change->after->frames.size() > change->before->frames.size()) {
            ids += change->newFrames();
        }
    }
    takeBack(project, changes);
    giveBackIds(project, ids);
    return project;
}

std::size_t FollowedArt::bytesBeyond(const FollowedArt& other) const {
    constexpr std::size_t kBytesOfEntry = 64;
    std::size_t bytes = m_changes.size() * kBytesOfEntry;
    for (const auto& [sheet, change] : m_changes) {
        const auto known = other.m_changes.find(sheet);
        if (known == other.m_changes.end() || known->second.get() != change.get()) {
            bytes += (change->before->frames.size() + change->after->frames.size()) * sizeof(Frame);
        }
    }
    return bytes;
}

void FollowedArt::takeBack(Project& project, const std::vector<const Change*>& changes) {
    if (changes.empty()) {
        return;
    }
    QHash<Id, const Shared<Sheet>*> sheets;
    QHash<Id, const ClipChange*> clips;
    for (const Change* change : changes) {
        sheets.insert(change->before->id, &change->before);
        for (const ClipChange& clip : change->clips) {
            clips.insert(clip.after->id, &clip);
        }
    }
    for (auto& sheet : project.sheets) {
        if (const Shared<Sheet>* before = sheets.value(sheet->id)) {
            sheet = *before;
        }
    }
    std::erase_if(project.clips, [&](const auto& clip) {
        return clips.contains(clip->id) && !clips.value(clip->id)->before;
    });
    for (auto& clip : project.clips) {
        if (const ClipChange* change = clips.value(clip->id)) {
            clip = *change->before;
        }
    }
}

} // namespace ks
