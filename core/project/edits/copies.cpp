#include "project/edits/copies.h"

#include "project/edits/frame_support.h"
#include "project/edits/pasted_skins.h"
#include "project/files/project_file.h"
#include "project/queries/cues.h"
#include "project/queries/link_order.h"
#include "project/queries/links.h"
#include "project/queries/lookup.h"
#include "project/queries/part.h"
#include "project/queries/step_frames.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <algorithm>

// A copy is one line with the ids of what was chosen, and then a project with absolute paths.

namespace ks {
namespace {

const Frame* frameLike(const Frame& copied, const Sheet& sheet) {
    const auto find = [&](const auto& isIt) {
        const auto found = std::ranges::find_if(sheet.frames, isIt);
        return found == sheet.frames.end() ? nullptr : &*found;
    };
    const Frame* same = find(
        [&](const Frame& frame) { return frame.id == copied.id && frame.name == copied.name; });
    return same != nullptr ? same : find([&](const Frame& frame) {
        return copied.source.isEmpty() ? frame.rect == copied.rect : frame.source == copied.source;
    });
}

QSet<Id> linksIn(const Animation& animation) {
    QSet<Id> links;
    forEachLink(animation, [&](Id link) { links.insert(link); });
    return links;
}

/// Brings the things of a copy into a project. What the copy only uses is taken from the project
/// where that has it.
class Paster {
public:
    Paster(Project& project, const Project& copied, const std::vector<Id>& chosen)
        : m_project(project), m_chosen(chosen.begin(), chosen.end()),
          m_shown(framesInClips(copied)), m_playableNames(freePlayableNames(project)),
          m_frameNames(freeFrameNames(project)) {
        for (const auto& sheet : project.sheets) {
            m_sheetNames.reserve(sheet->name);
            m_sheetsByFile[sheet->paths.value(0)].push_back(sheet);
        }
        for (const Playable& playable : playablesOf(project)) {
            m_playables.insert(playable.name, playable.id);
        }
        for (const auto& sheet : copied.sheets) {
            bring(*sheet);
        }
        for (const auto& clip : copied.clips) {
            bring(*clip);
        }
        for (const auto& group : inLinkOrder(copied)) {
            for (const Animation* animation : group) {
                bring(*animation);
            }
        }
        for (const auto& character : copied.characters) {
            bring(*character);
        }
        pasteSkins(project, copied, [this](Id sheet) {
            return m_newSheets.contains(idHere(sheet)) ? idHere(sheet) : kNoId;
        });
        // An event that has a cue here keeps it.
        const QHash<QString, CueSummary> cued = cueSummaries(project);
        for (Cue cue : copied.cues) {
            cue.plays = idHere(cue.plays);
            if (!cued.contains(cue.event) && (cue.plays != kNoId || !cue.sound.isEmpty())) {
                project.cues.push_back(cue);
            }
        }
    }

    /// kNoId for a link that was broken.
    Id idHere(Id copied) const { return m_ids.value(copied, kNoId); }

private:
    bool takeFramesOf(const Sheet& own, const Sheet& copied) {
        QHash<Id, Id> ids{{copied.id, own.id}};
        for (const Frame& frame : copied.frames) {
            if (m_shown.contains(frame.id)) {
                const Frame* found = frameLike(frame, own);
                if (found == nullptr) {
                    return false;
                }
                ids.insert(frame.id, found->id);
            }
        }
        m_ids.insert(ids);
        return true;
    }

    void bring(Sheet sheet) {
        std::vector<Shared<Sheet>> alike = m_sheetsByFile.value(sheet.paths.value(0));
        std::ranges::stable_partition(alike, [&](const auto& own) { return own->id == sheet.id; });
        for (const auto& own : alike) {
            const bool isSameArt =
                sheet.paths.isEmpty() ? own->name == sheet.name : own->layers == sheet.layers;
            if (isSameArt && takeFramesOf(*own, sheet)) {
                return;
            }
        }
        if (sheet.paths.isEmpty()) {
            throw Error(
                CoreText::tr("\"%1\" was copied from a pack, which has no links to its art.")
                    .arg(sheet.name));
        }
        renumber(sheet.id);
        sheet.name = m_sheetNames.take(sheet.name);
        for (Frame& frame : sheet.frames) {
            renumber(frame.id);
            frame.name = m_frameNames.take(frame.name);
        }
        m_newSheets.insert(sheet.id);
        m_project.sheets.emplace_back(std::move(sheet));
    }

    void bring(Clip clip) {
        QSet<Id> frames;
        for (Step& step : clip.steps) {
            forEachFrame(step, [&](Id& frame) { frames.insert(frame = idHere(frame)); });
        }
        const Clip* own = findClip(m_project, namesakeOf(clip));
        if (own != nullptr && (own->steps == clip.steps || showsAnyOf(*own, frames))) {
            m_ids.insert(clip.id, own->id);
            return;
        }
        // Only one clip follows each tag of a sheet's art.
        clip.sourceSheet = idHere(clip.sourceSheet);
        if (!m_newSheets.contains(clip.sourceSheet)) {
            unlinkFromArt(clip);
        }
        m_project.clips.emplace_back(renamed(std::move(clip)));
    }

    void bring(Animation animation) {
        changeLinks(animation, [&](Id& link) { link = idHere(link); });
        const Animation* own = findAnimation(m_project, namesakeOf(animation));
        if (own != nullptr && linksIn(*own) == linksIn(animation)) {
            m_ids.insert(animation.id, own->id);
            return;
        }
        forEachNode(animation.root, [&](Node& node) { node.id = m_project.takeId(); });
        m_project.animations.emplace_back(renamed(std::move(animation)));
    }

    void bring(Character character) {
        changeLinks(character, [&](Id& link) { link = idHere(link); });
        m_project.characters.emplace_back(renamed(std::move(character)));
    }

    template <class Playable>
    Id namesakeOf(const Playable& copied) const {
        return m_chosen.contains(copied.id) ? kNoId : m_playables.value(copied.name, kNoId);
    }

    template <class Playable>
    Playable renamed(Playable playable) {
        renumber(playable.id);
        playable.name = m_playableNames.take(playable.name);
        return playable;
    }

    void renumber(Id& id) { id = *m_ids.insert(id, m_project.takeId()); }

    Project& m_project;
    QSet<Id> m_chosen;
    QSet<Id> m_shown;
    QSet<Id> m_newSheets;
    QHash<Id, Id> m_ids;
    QHash<QString, std::vector<Shared<Sheet>>> m_sheetsByFile;
    QHash<QString, Id> m_playables;
    FreeNames m_playableNames;
    FreeNames m_sheetNames;
    FreeNames m_frameNames;
};

/// Nodes and steps travel in an animation or a clip of their own.
template <class Carrier>
QByteArray copyInCarrier(Project project, std::vector<Shared<Carrier>> Project::* list,
                         Carrier carrier) {
    carrier.id = project.takeId();
    carrier.name = uniqueName(project, "copy");
    return copyOfItems(project, {(project.*list).emplace_back(std::move(carrier))->id});
}

template <class Carrier>
Carrier takeCarrier(Project& project, std::vector<Shared<Carrier>> Project::* list,
                    const QByteArray& copy) {
    const std::vector<Id> pasted = pasteItems(project, copy);
    std::vector<Shared<Carrier>>& items = project.*list;
    // What its cues play may have come after it.
    const auto place = std::ranges::find_if(
        items, [&](const auto& item) { return pasted.size() == 1 && item->id == pasted.front(); });
    if (place == items.end()) {
        throw Error(CoreText::tr("What was copied cannot be pasted here."));
    }
    Carrier carrier = **place;
    items.erase(place);
    return carrier;
}

} // namespace

QByteArray copyOfItems(const Project& project, const std::vector<Id>& items) {
    QByteArrayList ids;
    for (const Id id : items) {
        ids.append(QByteArray::number(id));
    }
    return ids.join(' ') + '\n' + projectToJson(partOf(project, items, SheetsTaken::Whole), {});
}

std::vector<Id> pasteItems(Project& project, const QByteArray& copy) {
    const qsizetype lineEnd = copy.indexOf('\n');
    std::vector<Id> items;
    for (const QByteArray& id : copy.left(lineEnd).split(' ')) {
        items.push_back(id.toUInt());
    }
    const Paster paster(
        project, projectFromJson(copy.mid(lineEnd + 1), CoreText::tr("The clipboard")), items);
    for (Id& item : items) {
        item = paster.idHere(item);
    }
    std::erase(items, kNoId);
    return items;
}

QByteArray copyOfNodes(const Project& project, const std::vector<Node>& nodes) {
    return copyInCarrier(project, &Project::animations, Animation{.root = {.children = nodes}});
}

std::vector<Node> pasteNodes(Project& project, const QByteArray& copy) {
    return takeCarrier(project, &Project::animations, copy).root.children;
}

QByteArray copyOfSteps(const Project& project, const std::vector<Step>& steps) {
    return copyInCarrier(project, &Project::clips, Clip{.steps = steps});
}

std::vector<Step> pasteSteps(Project& project, const QByteArray& copy) {
    return takeCarrier(project, &Project::clips, copy).steps;
}

} // namespace ks
