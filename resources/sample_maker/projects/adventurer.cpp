#include "resources/sample_maker/art/adventurer.h"
#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/art/palette.h"
#include "resources/sample_maker/projects/projects.h"
#include "resources/sample_maker/sound/sounds.h"

namespace ks::samples {
namespace {

/// A row for each facing.
std::vector<Figure> figuresOf(const std::vector<Stance>& stances, const Wardrobe& wardrobe) {
    std::vector<Figure> figures;
    for (const int facing : kAdventurerFacings) {
        for (const Stance& stance : stances) {
            figures.push_back(adventurer(stance, facing, wardrobe));
        }
    }
    return figures;
}

/// A weapon's swing needs more room than a cell has, so its picture is doubled.
Pictures layerPictures(const std::vector<Figure>& figures, std::size_t slot) {
    const bool isDoubled =
        slot + 1 == kAdventurerSlots.size() &&
        std::ranges::any_of(figures, [](const Figure& figure) { return !figure.blade.isEmpty(); });
    return sequence(int(figures.size()), [&](int index) {
        const QImage& layer = figures[index].layers.at(slot);
        return isDoubled ? layer : middleCell(layer);
    });
}

void markFrame(Frame& frame, const Figure& figure) {
    frame.offset = -kAdventurerOrigin;
    frame.sockets = {{"head", kAdventurerOrigin + figure.head},
                     {"hand", kAdventurerOrigin + figure.hand},
                     {"foot", kAdventurerOrigin + figure.foot}};
    frame.hitboxes = {{"body", QRect(-6, -20, 12, 20).translated(kAdventurerOrigin)}};
    if (!figure.blade.isEmpty()) {
        frame.hitboxes.push_back({"blade", figure.blade.translated(kAdventurerOrigin)});
    }
}

/// Adds the skins, and then each sheet with every skin's art for it.
class Tailor {
public:
    explicit Tailor(SampleBuilder& sample) : m_sample(sample) {
        Project& project = sample.project();
        project.slotOrder = QStringList(kAdventurerSlots.begin(), kAdventurerSlots.end());
        for (std::size_t slot = 1; slot < kAdventurerSlots.size(); ++slot) {
            for (const Wardrobe& wardrobe : m_wardrobes) {
                const QString name = kAdventurerSlots.at(slot);
                project.skins.emplace_back(
                    Skin{project.takeId(), name + '/' + wardrobe.names.at(slot - 1), name});
            }
        }
    }

    /// Returns a step for each stance, with its frame for each facing.
    std::vector<Step> addSheet(const QString& name, const std::vector<Stance>& stances) {
        const auto columns = int(stances.size());
        const std::array figures{figuresOf(stances, m_wardrobes[0]),
                                 figuresOf(stances, m_wardrobes[1])};
        Sheet& sheet = m_sample.sheet("body/" + name, layerPictures(figures[0], 0), columns);
        std::vector<Step> steps(stances.size());
        for (std::size_t index = 0; index < sheet.frames.size(); ++index) {
            markFrame(sheet.frames[index], figures[0][index]);
            Step& step = steps[index % steps.size()];
            (step.frame == kNoId ? step.frame : step.otherFrames.emplace_back()) =
                sheet.frames[index].id;
        }
        Project& project = m_sample.project();
        for (std::size_t index = 0; index < project.skins.size(); ++index) {
            Skin& skin = project.skins[index].edit();
            const Pictures pictures =
                layerPictures(figures.at(index % figures.size()), 1 + index / figures.size());
            skin.art.push_back({project.takeId(),
                                sheet.id,
                                {m_sample.picture(skin.name + '/' + name, pictures, columns)}});
        }
        return steps;
    }

private:
    SampleBuilder& m_sample;
    const std::array<Wardrobe, 2> m_wardrobes{rangersWardrobe(), cooksWardrobe()};
};

/// The clip may be changed until the next one is added.
Clip& addFacingClip(SampleBuilder& sample, const QString& name, std::vector<Step> steps,
                    const std::vector<int>& stepsMs, int passes = 0) {
    Clip& clip = sample.clip(name, {}, 0, passes);
    clip.facings.assign(kAdventurerFacings.begin(), kAdventurerFacings.end());
    clip.steps = std::move(steps);
    for (std::size_t index = 0; index < clip.steps.size(); ++index) {
        clip.steps[index].duration = milliseconds(stepsMs[index % stepsMs.size()]);
    }
    return clip;
}

Id withEventOn(Clip& clip, const QString& event, std::initializer_list<int> steps) {
    for (const int step : steps) {
        clip.steps[step].events.append(event);
    }
    return clip.id;
}

void addPoison(Project& project) {
    Skin poisoned{project.takeId(), "poisoned"};
    const Ramp from{kSkin[0], kSkin[1], kSkin[2], kBlush};
    const Ramp to{0x47704a, 0x7fb069, 0xb9dd8c, 0x9d86c9};
    for (std::size_t index = 0; index < from.size(); ++index) {
        poisoned.colors[opaque(from[index])] = opaque(to[index]);
    }
    project.skins.emplace_back(std::move(poisoned));
}

void addFootsteps(SampleBuilder& sample) {
    const Id puff = sample.flipbook("effects/puff", puffFrames(0.45), 35, 1);
    const auto dustTo = [&](double side) {
        return leaf(EmitNode{{.offset = {4 * side, -1},
                              .angle = 270 + 72 * side,
                              .spread = 24,
                              .speed = {26, 44},
                              .drag = 4,
                              .fades = true,
                              .tint = 0xFFFFF1D6},
                             {puff}});
    };
    sample.sound("footstep", stepSound());
    const Id plays = sample.animation("effects/dust", together({dustTo(-1), dustTo(1)}));
    Cue& cue = sample.project().cues.back();
    cue.plays = plays;
    cue.socket = "foot";
}

Id addHurt(SampleBuilder& sample, Id hit) {
    const Id star = sample.flipbook("effects/star", twinkleFrames(0.6), 60, 1);
    const EmitNode stars{
        {.count = 5, .angle = 270, .spread = 220, .speed = {50, 80}, .drag = 3}, {star}, "head"};
    const ShakeNode shake{.amplitude = {2, 1}, .duration = milliseconds(200)};
    return sample.animation("hurt",
                            together({show(hit), leaf(FlashNode{.duration = milliseconds(220)}),
                                      leaf(shake), leaf(stars)}));
}

Id addGlade(SampleBuilder& sample) {
    Sheet& sheet = sample.sheet("scenery/glade", {glade()});
    sheet.frames[0].offset = -kGladeMiddle;
    return sample.clip("scenery/glade", sheet.frames, 1000).id;
}

} // namespace

void buildAdventurer(SampleBuilder& sample) {
    sample.keepFolders();
    Tailor tailor(sample);
    const std::vector<Step> rest = tailor.addSheet("Idle", idleStances());
    const Id idle = addFacingClip(sample, "idle", rest, {450, 450, 450, 150}).id;
    const Id walk =
        withEventOn(addFacingClip(sample, "walk", tailor.addSheet("Walk", walkStances()), {110}),
                    "footstep", {0, 3});
    const Id run =
        withEventOn(addFacingClip(sample, "run", tailor.addSheet("Run", runStances()), {75}),
                    "footstep", {0, 3});
    const Id attack =
        withEventOn(addFacingClip(sample, "attack", tailor.addSheet("Attack", attackStances()),
                                  {130, 60, 80, 150}, 1),
                    "swing", {1});
    const std::vector<Step> reeling = tailor.addSheet("Hit", hitStances());
    const Id hit = addFacingClip(sample, "hit", reeling, {120, 180, 120}, 1).id;
    const Id skid = withEventOn(
        addFacingClip(sample, "skid", {reeling.back(), rest[1]}, {160, 80}, 1), "footstep", {0});
    const Id hurt = addHurt(sample, hit);
    addFootsteps(sample);
    sample.sound("swing", swishSound());

    Project& project = sample.project();
    addPoison(project);
    project.characters.emplace_back(
        Character{project.takeId(),
                  "hero",
                  {{.name = "hit", .plays = hurt, .on = "hurt"},
                   {.name = "attack", .plays = attack, .on = "attack"},
                   {.name = "run", .plays = run, .when = {{"speed", 80}}, .keepsPhase = true},
                   {.name = "walk", .plays = walk, .when = {{"speed", 10}}, .keepsPhase = true},
                   {.name = "idle", .plays = idle}},
                  {{"run", "idle", skid}}});

    const Node moves =
        inTurn({timed(1500, show(idle)), timed(1320, show(walk)), timed(1350, show(run)),
                show(skid), show(attack), show(attack), timed(450, show(idle)), leaf(UseNode{hurt}),
                timed(450, show(idle))});
    const Node scenery = leaf(AttachNode{
        .plays = addGlade(sample), .behind = true, .inherit = 0, .orphan = OrphanRule::Remove});
    sample.headline("in-the-glade", during({moves, scenery}));
}

} // namespace ks::samples
