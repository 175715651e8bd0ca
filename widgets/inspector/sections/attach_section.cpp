#include "project/time/timeline.h"
#include "widgets/inspector/sections/mount_choices.h"
#include "widgets/inspector/sections/node_items.h"
#include "widgets/inspector/sections/pair_fields.h"
#include "widgets/inspector/sections/playable_choice.h"

#include <QGridLayout>

namespace ks {
namespace {

enum MarkerChoice : std::uint8_t { MarkerNever, MarkerAtFrame, MarkerAtTime };

using MarkerField = std::optional<Marker> AttachNode::*;

/// The same moment in another unit. A new marker starts half-way through the child.
std::optional<Marker> convertedMarker(const Project& project, const AttachNode& node,
                                      MarkerField field, int choice) {
    if (choice == MarkerNever) {
        return std::nullopt;
    }
    const Timeline timeline(project);
    const Clip* clip = timeline.leadingClip(node.plays);
    const std::int64_t steps = clip != nullptr ? std::ssize(clip->steps) : 0;
    const Marker old = (node.*field).value_or(Marker{Marker::Unit::Frame, steps / 2});
    const Ticks time = timeline.markerTime(node.plays, old);
    if (choice == MarkerAtTime) {
        return Marker{Marker::Unit::Time, time == kEndless ? 0 : time};
    }
    if (old.unit == Marker::Unit::Frame) {
        return old;
    }
    Marker frame;
    while (frame.at < steps &&
           timeline.markerTime(node.plays, {frame.unit, frame.at + 1}) <= time) {
        ++frame.at;
    }
    return frame;
}

void addMarkerRow(Section& section, const QString& name, const QString& label, MarkerField field) {
    const Picked& picked = section.picked();
    const Items<AttachNode> nodes = nodeItems<AttachNode>(picked);
    const Property<int> choice = nodes.property<int>(
        [field](const AttachNode& node) {
            const std::optional<Marker>& marker = node.*field;
            return !marker                               ? MarkerNever
                   : marker->unit == Marker::Unit::Frame ? MarkerAtFrame
                                                         : MarkerAtTime;
        },
        [&picked, field](AttachNode& node, int chosen) {
            node.*field = convertedMarker(picked.project, node, field, chosen);
        });
    const auto at = [field](const AttachNode& node) { return (node.*field).value_or(Marker()).at; };
    QWidget* frame =
        section.number({name + "Frame", Section::tr("%1: frame").arg(label)},
                       nodes.property<double>(at,
                                              [field](AttachNode& node, double value) {
                                                  node.*field =
                                                      Marker{Marker::Unit::Frame, qRound64(value)};
                                              }),
                       {.least = 0, .most = limits::kSteps});
    QWidget* time = section.time({name + "Time", Section::tr("%1: time").arg(label)},
                                 nodes.property<Ticks>(at,
                                                       [field](AttachNode& node, Ticks value) {
                                                           node.*field =
                                                               Marker{Marker::Unit::Time, value};
                                                       }),
                                 0);
    QWidget* kind =
        section.choice({name, label}, choice,
                       {Section::tr("Never"), Section::tr("At frame"), Section::tr("At time")});
    kind->setMinimumWidth(kind->fontMetrics().horizontalAdvance(Section::tr("At frame")) + 34);
    section.addRow(
        label, {kind, section.shownIf(frame, [choice] { return choice.get() == MarkerAtFrame; }),
                section.shownIf(time, [choice] { return choice.get() == MarkerAtTime; })});
}

QWidget* makeInheritChecks(Section& section, const Items<AttachNode>& nodes) {
    const std::vector<std::pair<Inherit, FieldName>> inherited{
        {InheritRotation, {"attach.inheritRotation", Section::tr("Rotation")}},
        {InheritScale, {"attach.inheritScale", Section::tr("Scale")}},
        {InheritFlip, {"attach.inheritFlip", Section::tr("Flip")}},
        {InheritVisibility, {"attach.inheritVisibility", Section::tr("Visibility")}},
        {InheritTint, {"attach.inheritTint", Section::tr("Tint")}}};
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(4);
    for (int index = 0; index < std::ssize(inherited); ++index) {
        const Inherit bit = inherited[index].first;
        const Property<bool> on = nodes.property<bool>(
            [bit](const AttachNode& node) { return (node.inherit & bit) != 0; },
            [bit](AttachNode& node, bool set) {
                node.inherit = set ? node.inherit | bit : node.inherit & ~bit;
            });
        grid->addWidget(section.check(inherited[index].second, on), index / 3, index % 3);
    }
    return holder;
}

/// Imported clips loop, which is right for a gun and a surprise for an explosion.
void addLoopingChildOffer(Section& section, const Items<AttachNode>& nodes) {
    const Picked& picked = section.picked();
    const auto loopingClip = [&picked, nodes]() -> const Clip* {
        const Clip* clip =
            findClip(picked.project, nodes.member(&AttachNode::plays).get().value_or(kNoId));
        const bool isHeld = !nodes.read().front()->socket.isEmpty();
        return clip != nullptr && clip->passes == 0 && clip->steps.size() > 1 && !isHeld ? clip
                                                                                         : nullptr;
    };
    QWidget* offer = section.textButton(
        {"attach.playOnce", Section::tr("It Loops: Play It Once")}, "info",
        [&section, nodes, loopingClip] {
            section.edit(Section::tr("Play Child Once"), [&](Project& project) {
                editClip(project, loopingClip()->id).passes = 1;
                nodes.edit(project, [](AttachNode& node) { node.orphan = OrphanRule::Release; });
            });
        });
    offer->setToolTip(
        Section::tr("A child whose clip loops never ends. This makes the clip play once, and lets "
                    "the child outlive its parent, as an explosion does."));
    section.addRow({}, {offer}, [loopingClip] { return loopingClip() != nullptr; });
}

/// Whether the child is still attached when it removes its parent, and so goes with it.
bool removesItself(const Project& project, const AttachNode& node) {
    if (!node.removeParent || node.orphan != OrphanRule::Remove) {
        return false;
    }
    const Timeline timeline(project);
    return !node.release || timeline.markerTime(node.plays, *node.release) >
                                timeline.markerTime(node.plays, *node.removeParent);
}

void addOwnLookRows(Section& section, const Items<AttachNode>& nodes) {
    section.addTitle(Section::tr("Look of the child"));
    section.addRow(Section::tr("Scale"),
                   {pairFields(section, {"attach.scale", Section::tr("Child's scale")}, nodes,
                               &AttachNode::scale, {.decimals = 2, .step = 0.05})});
    section.addRow(
        Section::tr("Rotation"),
        {section.number({"attach.rotation", Section::tr("Child's rotation")},
                        nodes.member(&AttachNode::rotation), {.suffix = "°", .decimals = 1})});
    section.addRow(Section::tr("Tint"), {section.color({"attach.tint", Section::tr("Child's tint")},
                                                       nodes.member(&AttachNode::tint), true)});
    section.addRow(Section::tr("Blend"),
                   {blendChoice(section, "attach.blend", nodes.member<int>(&AttachNode::blend))});
}

} // namespace

void addAttachFields(Section& section) {
    const Items<AttachNode> nodes = nodeItems<AttachNode>(section.picked());
    section.addRow(Section::tr("Child plays"),
                   {playableChoice(section, {"attach.plays", Section::tr("Child")},
                                   nodes.member(&AttachNode::plays), Playables::Linkable,
                                   Section::tr("Nothing"))});
    addLoopingChildOffer(section, nodes);
    section.addRow({}, {section.command("node.editInPlace")});
    section.addRow(Section::tr("Offset"),
                   {section.number({"attach.x", Section::tr("Child's x offset")},
                                   nodes.coordinate(&AttachNode::offset, Axis::X),
                                   {.caption = "x", .decimals = 2}),
                    section.number({"attach.y", Section::tr("Child's y offset")},
                                   nodes.coordinate(&AttachNode::offset, Axis::Y),
                                   {.caption = "y", .decimals = 2})});
    section.addRow(Section::tr("Socket"),
                   {socketChoiceOf(section, "attach.socket", nodes.member(&AttachNode::socket))});
    section.addRow(Section::tr("Drawn"), {drawOrderChoice(section, "attach.behind",
                                                          nodes.member<int>(&AttachNode::behind))});

    section.addTitle(Section::tr("Life of the child"));
    addMarkerRow(section, "attach.release", Section::tr("Release"), &AttachNode::release);
    addMarkerRow(section, "attach.removeParent", Section::tr("Remove parent"),
                 &AttachNode::removeParent);
    section.addRow(
        Section::tr("Drifts at"),
        {section.number({"attach.velocityShare", Section::tr("Share of the parent's velocity")},
                        scaled(nodes.member(&AttachNode::velocityShare), 100),
                        {.suffix = Section::tr("% of speed"), .decimals = 1, .step = 5})});
    section.addRow(Section::tr("Speed taken"),
                   {section.choice({"attach.velocityMoment",
                                    Section::tr("When the parent's velocity is taken")},
                                   nodes.member<int>(&AttachNode::velocityMoment),
                                   {Section::tr("At spawn"), Section::tr("At release")})});
    section.addRow(
        Section::tr("If parent goes"),
        {section.choice({"attach.orphan", Section::tr("What happens when the parent goes")},
                        nodes.member<int>(&AttachNode::orphan),
                        {Section::tr("Goes too"), Section::tr("Is released")})});
    section.addNote("attach.note", [&picked = section.picked(), nodes] {
        return removesItself(picked.project, *nodes.read().front())
                   ? Section::tr("The child vanishes with the parent that it removes. To keep it, "
                                 "release it first.")
                   : QString();
    });
    section.addRow({}, {section.check({"attach.waits", Section::tr("Wait for the child")},
                                      nodes.member(&AttachNode::waits),
                                      Section::tr("Otherwise the node takes no time, so that "
                                                  "repeating it can fire overlapping bullets."))});

    addOwnLookRows(section, nodes);

    section.addTitle(Section::tr("Takes from the parent"));
    section.addRow({}, {makeInheritChecks(section, nodes)});
}

} // namespace ks
