#include "project/edits/clip_edits.h"
#include "project/queries/lookup.h"
#include "project/time/time_text.h"
#include "widgets/inspector/section.h"
#include "widgets/inspector/sections/sections.h"

#include <QLineEdit>

namespace ks {
namespace {

enum ClipRepeats : std::uint8_t { PlaysForEver, PlaysOnce, PlaysSeveral };

std::vector<int> pickedSteps(const Picked& picked, const Clip& clip) {
    return picked.scope == Selection::Focus::Steps ? picked.selection.steps : allSteps(clip);
}

Items<Step> stepItems(const Picked& picked) {
    return {[&picked] {
                std::vector<const Step*> steps;
                for (const Clip* clip : picked.clips) {
                    for (const int index : pickedSteps(picked, *clip)) {
                        steps.push_back(&clip->steps[index]);
                    }
                }
                return steps;
            },
            [&picked](Project& project, const Items<Step>::Change& change) {
                clipItems(picked).edit(project, [&](Clip& clip) {
                    for (const int index : pickedSteps(picked, clip)) {
                        change(clip.steps[index]);
                    }
                });
            }};
}

/// The rate, the duration of each step, and that of each clip's steps together.
void addTimingRows(Section& section, const QString& prefix, const QString& eachLabel) {
    const Picked& picked = section.picked();
    const Items<Step> steps = stepItems(picked);
    const auto hasSteps = [steps] { return !steps.read().empty(); };
    const Property<double> rate =
        steps.property<double>([](const Step& step) { return 1 / toSeconds(step.duration); },
                               [](Step& step, double typed) { step.duration = stepTimeAt(typed); });
    section.addRow(
        Section::tr("Frame rate"),
        {section.number(
            {prefix + ".rate", Section::tr("Frames a second")}, rate,
            {.suffix = Section::tr(" fps"), .decimals = 2, .least = 0.01, .most = 1000})},
        hasSteps);
    section.addRow(eachLabel,
                   {section.time({prefix + ".duration", Section::tr("Step duration")},
                                 steps.member(&Step::duration))},
                   hasSteps);
    const auto totalOf = [&picked](const Clip& clip) {
        Ticks sum = 0;
        for (const int index : pickedSteps(picked, clip)) {
            sum = addTicks(sum, clip.steps[index].duration);
        }
        return sum;
    };
    const Property<Ticks> total{clipItems(picked).property<Ticks>(totalOf, {}).get,
                                [&picked](Project& project, Selection&, Ticks time) {
                                    for (const Clip* clip : picked.clips) {
                                        retimeSteps(project, clip->id, pickedSteps(picked, *clip),
                                                    time);
                                    }
                                }};
    QWidget* field = section.time({prefix + ".total", Section::tr("Total time")}, total);
    field->setToolTip(field->toolTip() + '\n' + Section::tr("The steps keep their proportions."));
    section.addRow(Section::tr("Total time"), {field}, [steps] { return steps.read().size() > 1; });
}

} // namespace

Items<Clip> clipItems(const Picked& picked) {
    return {[&picked] { return picked.clips; },
            [&picked](Project& project, const Items<Clip>::Change& change) {
                const std::vector<Id> ids = idsOf(picked.clips);
                const QSet<Id> wanted(ids.begin(), ids.end());
                for (auto& clip : project.clips) {
                    if (wanted.contains(clip->id)) {
                        change(clip.edit());
                    }
                }
            }};
}

void buildClip(Section& section) {
    const Picked& picked = section.picked();
    const Items<Clip> clip = clipItems(picked);
    addTimingRows(section, "clip", Section::tr("Each step"));
    section.addRow(
        Section::tr("Direction"),
        {section.choice({"clip.direction", Section::tr("Direction")},
                        clip.member<int>(&Clip::direction),
                        {Section::tr("Forward"), Section::tr("Reverse"), Section::tr("Ping-pong"),
                         Section::tr("Ping-pong, reversed")})});
    const Property<int> repeats = clip.property<int>(
        [](const Clip& item) { return std::min<int>(item.passes, PlaysSeveral); },
        [](Clip& item, int kind) {
            item.passes = kind == PlaysSeveral ? std::max(item.passes, 2) : kind;
        });
    QWidget* passes =
        section.number({"clip.passes", Section::tr("Number of one-way passes")},
                       clip.member<double>(&Clip::passes),
                       {.suffix = Section::tr(" \u00d7"), .least = 2, .most = limits::kPasses});
    section.addRow(
        Section::tr("Plays"),
        {section.choice({"clip.looping", Section::tr("Looping")}, repeats,
                        {Section::tr("Loops"), Section::tr("Once"), Section::tr("Several")}),
         section.shownIf(passes, [repeats] { return repeats.get() == PlaysSeveral; })});
    section.addNote("clip.note", [&picked] {
        return !picked.isMany() && picked.clips.front()->steps.empty()
                   ? Section::tr("Select frames in a sheet and drag them to the timeline.")
                   : QString();
    });
}

void buildSteps(Section& section) {
    const Picked& picked = section.picked();
    const Items<Step> steps = stepItems(picked);
    addTimingRows(section, "step", Section::tr("Duration"));
    section.addRow(Section::tr("Extra offset"),
                   {section.number({"step.x", Section::tr("Step's extra x offset")},
                                   steps.coordinate(&Step::offset, Axis::X), {.caption = "x"}),
                    section.number({"step.y", Section::tr("Step's extra y offset")},
                                   steps.coordinate(&Step::offset, Axis::Y), {.caption = "y"})});
    section.addRow(Section::tr("Flip"),
                   {section.toggle({"step.flipX", Section::tr("Flip left to right")}, "flip-x",
                                   steps.member(&Step::flipX)),
                    section.toggle({"step.flipY", Section::tr("Flip upside down")}, "flip-y",
                                   steps.member(&Step::flipY))});
    const Property<QString> events{
        steps.property<QString>([](const Step& step) { return step.events.join(", "); }, {}).get,
        [&picked](Project& project, Selection&, const QString& names) {
            setStepEvents(project, picked.clip->id, picked.selection.steps, names.split(','));
        }};
    QLineEdit* field = section.text({"step.events", Section::tr("Events")}, events,
                                    Section::tr("such as footstep"));
    field->setToolTip(
        Section::tr("Names that the game is told when the step starts, parted by commas."));
    section.addRow(Section::tr("Events"), {field});
}

} // namespace ks
