#include "project/edits/emit_edits.h"
#include "project/queries/folders.h"
#include "widgets/common/controls/picker.h"
#include "widgets/inspector/sections/mount_choices.h"
#include "widgets/inspector/sections/node_items.h"
#include "widgets/inspector/sections/pair_fields.h"
#include "widgets/inspector/sections/range_fields.h"
#include "widgets/inspector/sections/sections.h"
#include "widgets/inspector/seed_chooser.h"

#include <QToolButton>

namespace ks {
namespace {

using Emitters = Items<EmitNode>;

/// Most of an Emit's members are those of its base.
template <class As = void, class Member>
auto sprayMember(const Emitters& nodes, Member Spray::* member) {
    return nodes.member<As, Member>(member);
}

/// A list in which a click ticks or unticks a clip.
QWidget* makePlaysList(Section& section, const Emitters& nodes) {
    const Picked& picked = section.picked();
    const Property<std::vector<Id>> plays = nodes.member(&EmitNode::plays);
    const auto entries = [&picked, plays] {
        const std::vector<Id> ticked = plays.get().value_or(std::vector<Id>());
        std::vector<PickerEntry> listed = pickerEntries(picked.project, Playables::Linkable);
        std::erase_if(
            listed, [&](const PickerEntry& entry) { return entry.id == picked.selection.subject; });
        for (PickerEntry& entry : listed) {
            entry.ticked = std::ranges::count(ticked, entry.id) > 0;
        }
        return listed;
    };
    auto* box = new PickerBox("emit.plays", Section::tr("What the pieces play"),
                              section.context().thumbnails(), entries);
    box->setToolTip(Section::tr("Tick one or more. Each piece plays one of them, at random."));
    box->setPlaceholderText(QString(u'\u2014'));
    QObject::connect(
        box, &PickerBox::chosen, &section, [&section, &picked, plays](const PickerEntry& entry) {
            std::vector<Id> ids = plays.get().value_or(std::vector<Id>());
            // The list has no row by which to untick a broken link.
            std::erase_if(ids,
                          [&](Id id) { return id == entry.id || !playableOf(picked.project, id); });
            if (*entry.ticked) {
                ids.push_back(entry.id);
            }
            section.edit(Section::tr("Set What Pieces Play"), [&](Project& project) {
                for (const Node* node : picked.nodes) {
                    setPiecesPlay(project, node->id, ids);
                }
            });
        });
    section.onRefresh([&picked, box, plays] {
        const std::optional<std::vector<Id>> ids = plays.get();
        if (!ids || ids->empty()) {
            box->showChoice(kNoId, ids ? Section::tr("Nothing") : QString());
            return;
        }
        QStringList names;
        for (const Id id : *ids) {
            const QString name = shortNameOf(nameOf(picked.project, id));
            names << (name.isEmpty() ? Section::tr("(missing)") : name);
        }
        box->showChoice(ids->front(), names.join(", "));
    });
    return box;
}

void addThrowRows(Section& section, const Emitters& nodes) {
    const Picked& picked = section.picked();
    const Items<Node> whole{[&picked] { return picked.nodes; }};
    const Property<int> timing{
        whole
            .property<int>(
                [&picked](const Node& node) {
                    return static_cast<int>(emitTiming(picked.animation->root, node));
                },
                {})
            .get,
        [&picked](Project& project, Selection&, int chosen) {
            for (const Node* node : picked.nodes) {
                setEmitTiming(project, node->id, static_cast<EmitTiming>(chosen));
            }
        }};
    section.addRow(Section::tr("Plays"), {makePlaysList(section, nodes)}, [nodes] {
        return sprayMember(nodes, &Spray::shows).get() != PieceArt::Afterimage;
    });
    section.addRow(Section::tr("Throws"),
                   {section.choice({"emit.timing", Section::tr("Timing")}, timing,
                                   {Section::tr("All at once"), Section::tr("Over a time"),
                                    Section::tr("A steady stream")})});
    QWidget* duration = section.time({"emit.duration", Section::tr("Duration")},
                                     sprayMember(nodes, &Spray::duration));
    const auto lasts = [timing] { return timing.get() != static_cast<int>(EmitTiming::Burst); };
    section.addRow(Section::tr("Pieces"),
                   {section.number({"emit.count", Section::tr("Number of pieces")},
                                   sprayMember<double>(nodes, &Spray::count),
                                   {.least = 0, .most = limits::kPieces})});
    section.addRow(Section::tr("Spread over"), {duration}, lasts);
}

void addLifeRows(Section& section, const Emitters& nodes) {
    const Property<bool> untilEnd = nodes.property<bool>(
        [](const EmitNode& node) { return !node.life; },
        [](EmitNode& node, bool on) {
            node.life = on ? std::nullopt : std::optional(node.life.value_or(kUsualPieceLife));
        });
    const Property<Range<Ticks>> life = nodes.property<Range<Ticks>>(
        [](const EmitNode& node) { return node.life.value_or(kUsualPieceLife); },
        [](EmitNode& node, const Range<Ticks>& range) { node.life = range; });
    section.addRow(
        Section::tr("Life"),
        {timeRange(section, {"emit.life", Section::tr("Life")}, life, 2 * kTicksPerSecond)},
        [untilEnd] { return untilEnd.get() != true; });
    // It would leave the pieces of a loop, or an afterimage, with no sensible end.
    const auto canEnd = [&picked = section.picked(), nodes] {
        return std::ranges::all_of(nodes.read(), [&](const EmitNode* node) {
            return node->shows != PieceArt::Afterimage &&
                   std::ranges::none_of(node->plays, [&](Id id) {
                       const Clip* clip = findClip(picked.project, id);
                       return clip && clip->passes == 0;
                   });
        });
    };
    section.addRow(
        {}, {section.check({"emit.untilEnd", Section::tr("Live until the clip ends")}, untilEnd)},
        [untilEnd, canEnd] { return untilEnd.get() != false || canEnd(); });
}

void addFlightRows(Section& section, const Emitters& nodes) {
    section.addTitle(Section::tr("Flight"));
    section.addRow(
        Section::tr("Speed"),
        {numberRange(
            section, {"emit.speed", Section::tr("Speed")}, sprayMember(nodes, &Spray::speed),
            {.suffix = Section::tr(" px/s"), .decimals = 1, .step = 5, .least = 0}, {0, 400})});
    section.addRow(
        Section::tr("Angle, spread"),
        {section.number({"emit.angle", Section::tr("Angle")}, sprayMember(nodes, &Spray::angle),
                        {.suffix = "°", .decimals = 1, .step = 5}),
         section.number({"emit.spread", Section::tr("Spread")}, sprayMember(nodes, &Spray::spread),
                        {.suffix = "°", .decimals = 1, .step = 5, .least = 0, .most = 360})});
    section.addRow(Section::tr("Gravity"),
                   {pairFields(section, {"emit.gravity", Section::tr("Gravity")}, nodes,
                               &Spray::gravity, {.decimals = 1, .step = 10})});
    section.addRow(
        Section::tr("Air drag"),
        {section.number({"emit.drag", Section::tr("Air drag")}, sprayMember(nodes, &Spray::drag),
                        {.decimals = 2, .step = 0.1, .least = 0, .most = limits::kMostDrag})});
    section.addRow(
        Section::tr("Drifts at"),
        {section.number({"emit.velocityShare", Section::tr("Share of the sprite's velocity")},
                        scaled(sprayMember(nodes, &Spray::velocityShare), 100),
                        {.suffix = Section::tr("% of speed"), .decimals = 1, .step = 5})});
}

void addLookRows(Section& section, const Emitters& nodes) {
    section.addTitle(Section::tr("Look"));
    const Property<int> shows =
        nodes.property<int>([](const EmitNode& node) { return static_cast<int>(node.shows); },
                            [](EmitNode& node, int chosen) {
                                node.shows = static_cast<PieceArt>(chosen);
                                if (node.shows == PieceArt::Afterimage && !node.life) {
                                    node.life = kUsualPieceLife;
                                }
                            });
    section.addRow(
        Section::tr("Shows"),
        {section.choice({"emit.shows", Section::tr("What a piece shows")}, shows,
                        {Section::tr("Its clip, playing"), Section::tr("One random frame"),
                         Section::tr("An afterimage")})});
    const NumberFormat factor{.suffix = " ×", .decimals = 2, .step = 0.05, .least = 0};
    section.addRow(Section::tr("Size"),
                   {numberRange(section, {"emit.size", Section::tr("Size")},
                                sprayMember(nodes, &Spray::size), factor, {0, 3})});
    section.addRow(Section::tr("Grows to"),
                   {section.number({"emit.growth", Section::tr("Growth")},
                                   sprayMember(nodes, &Spray::growth), factor)});
    section.addRow(
        Section::tr("Spin"),
        {numberRange(section, {"emit.spin", Section::tr("Spin")}, sprayMember(nodes, &Spray::spin),
                     {.suffix = Section::tr("°/s"), .step = 10}, {-720, 720})});
    section.addRow(Section::tr("Tint"), {section.color({"emit.tint", Section::tr("Tint")},
                                                       sprayMember(nodes, &Spray::tint), true)});
    section.addRow(Section::tr("Blend"),
                   {blendChoice(section, "emit.blend", sprayMember<int>(nodes, &Spray::blend))});
    section.addRow({}, {section.check({"emit.fades", Section::tr("Fade out")},
                                      sprayMember(nodes, &Spray::fades)),
                        section.check({"emit.facesDirection", Section::tr("Face their way")},
                                      sprayMember(nodes, &Spray::facesDirection),
                                      Section::tr("Turns each piece's right-hand side to where it "
                                                  "is going, as sparks need."))});
}

void addOriginRows(Section& section, const Emitters& nodes) {
    section.addTitle(Section::tr("Where pieces start"));
    section.addRow(Section::tr("Offset"),
                   {pairFields(section, {"emit.offset", Section::tr("Offset")}, nodes,
                               &Spray::offset, {.decimals = 2})});
    section.addRow(Section::tr("Area"),
                   {pairFields(section, {"emit.area", Section::tr("Area")}, nodes, &Spray::area,
                               {.decimals = 2, .least = 0})});
    section.addRow(Section::tr("Socket"),
                   {socketChoiceOf(section, "emit.socket", nodes.member(&EmitNode::socket))});
    section.addRow(
        Section::tr("Drawn"),
        {drawOrderChoice(section, "emit.behind", sprayMember<int>(nodes, &Spray::behind))});
}

} // namespace

void buildSeeds(Section& section) {
    const Picked& picked = section.picked();
    QToolButton* another =
        section.textButton({"emit.anotherSeed", Section::tr("Another Seed")}, "dice", [&] {
            section.edit(Section::tr("Try Another Seed"), [&](Project& project) {
                advanceSeeds(project, emittersIn(picked.nodes), 1);
            });
        });
    another->setToolTip(Section::tr("The same settings, with other random pieces."));
    QToolButton* compare =
        section.textButton({"emit.compareSeeds", Section::tr("Compare…")}, "contact-sheet", [&] {
            (new SeedChooser(section.context().document(), emittersIn(picked.nodes),
                             section.window()))
                ->open();
        });
    compare->setToolTip(Section::tr("Plays several seeds side by side."));
    section.addRow({}, {another, compare});
}

void addEmitFields(Section& section) {
    const Emitters nodes = nodeItems<EmitNode>(section.picked());
    addThrowRows(section, nodes);
    addLifeRows(section, nodes);
    buildSeeds(section);
    addFlightRows(section, nodes);
    addLookRows(section, nodes);
    addOriginRows(section, nodes);
}

} // namespace ks
