#include "project/time/time_text.h"
#include "project/time/timing.h"
#include "widgets/common/look/node_style.h"
#include "widgets/inspector/sections/node_items.h"
#include "widgets/inspector/sections/playable_choice.h"
#include "widgets/inspector/sections/sections.h"

#include <QLabel>
#include <QLineEdit>

namespace ks {
namespace {

template <class Data>
void addTimeRow(Section& section, const QString& name, const QString& label, Ticks Data::* field,
                Ticks least = kTicksPerMillisecond) {
    section.addRow(label, {section.time({name, label},
                                        nodeItems<Data>(section.picked()).member(field), least)});
}

template <class Data>
void addSwingRows(Section& section, const QString& prefix) {
    section.addRow(
        Section::tr("Swings to"),
        {section.number({prefix + ".factor", Section::tr("Scale factor")},
                        nodeItems<Data>(section.picked()).member(&Data::factor),
                        {.suffix = Section::tr(" \u00d7"), .decimals = 3, .step = 0.05})});
    addTimeRow(section, prefix + ".period", Section::tr("Period"), &Data::period);
}

void addFields(Section& section, const Items<ClipNode>& nodes) {
    section.addRow(
        Section::tr("Clip"),
        {playableChoice(section, {"clipNode.clip", Section::tr("Clip")},
                        nodes.member(&ClipNode::clip), Playables::Clips, Section::tr("None"))});
    section.addRow(Section::tr("Speed"), {section.number({"clipNode.speed", Section::tr("Speed")},
                                                         nodes.member(&ClipNode::speed),
                                                         {.suffix = Section::tr(" \u00d7"),
                                                          .decimals = 3,
                                                          .step = 0.05,
                                                          .least = limits::kSlowestSpeed})});
}

void addFields(Section& section, const Items<PathNode>& /*nodes*/) {
    addPathFields(section);
}

void addFields(Section& section, const Items<TweenNode>& /*nodes*/) {
    addTweenFields(section);
}

void addFields(Section& section, const Items<AttachNode>& /*nodes*/) {
    addAttachFields(section);
}

void addFields(Section& section, const Items<RotateNode>& nodes) {
    addTimeRow(section, "rotate.period", Section::tr("One turn"), &RotateNode::period);
    section.addRow(Section::tr("Direction"),
                   {section.choice({"rotate.direction", Section::tr("Direction")},
                                   nodes.member<int>(&RotateNode::clockwise),
                                   {Section::tr("Anticlockwise"), Section::tr("Clockwise")})});
}

void addFields(Section& section, const Items<BlinkNode>& /*nodes*/) {
    addTimeRow(section, "blink.interval", Section::tr("Interval"), &BlinkNode::interval);
}

void addFields(Section& /*section*/, const Items<InvisibleNode>& /*nodes*/) {}

void addFields(Section& section, const Items<ColorNode>& nodes) {
    const Property<int> cycles = nodes.member<int>(&ColorNode::cycles);
    section.addRow(Section::tr("Shows"),
                   {section.choice({"color.cycles", Section::tr("Kind of colour")}, cycles,
                                   {Section::tr("One tint"), Section::tr("The colour wheel")})});
    section.addRow(
        Section::tr("Tint"),
        {section.color({"color.tint", Section::tr("Tint")}, nodes.member(&ColorNode::tint), true)},
        [cycles] { return cycles.get() != 1; });
    section.addRow(
        Section::tr("Period"),
        {section.time({"color.period", Section::tr("Period")}, nodes.member(&ColorNode::period))},
        [cycles] { return cycles.get() != 0; });
}

void addFields(Section& section, const Items<PulsateNode>& /*nodes*/) {
    addSwingRows<PulsateNode>(section, "pulsate");
}

void addFields(Section& section, const Items<StretchNode>& nodes) {
    section.addRow(Section::tr("Stretches"),
                   {section.choice({"stretch.axis", Section::tr("Axis")},
                                   nodes.member<int>(&StretchNode::axis),
                                   {Section::tr("Width"), Section::tr("Height")})});
    addSwingRows<StretchNode>(section, "stretch");
}

void addFields(Section& section, const Items<EventNode>& nodes) {
    section.addRow(Section::tr("Name"), {section.text({"event.name", Section::tr("Event name")},
                                                      nodes.member(&EventNode::name))});
    section.addRow(Section::tr("Value"),
                   {section.text({"event.value", Section::tr("Event value")},
                                 nodes.member(&EventNode::value), Section::tr("optional"))});
}

void addFields(Section& section, const Items<TimedNode>& /*nodes*/) {
    addTimeRow(section, "timed.duration", Section::tr("Duration"), &TimedNode::duration, 0);
}

void addFields(Section& section, const Items<DelayedNode>& /*nodes*/) {
    addTimeRow(section, "delayed.wait", Section::tr("Wait"), &DelayedNode::wait, 0);
}

void addFields(Section& /*section*/, const Items<SequentialNode>& /*nodes*/) {}

void addFields(Section& section, const Items<CompositeNode>& nodes) {
    section.addRow(Section::tr("Ends with"),
                   {section.choice({"composite.ends", Section::tr("End")},
                                   nodes.member<int>(&CompositeNode::endsWithShortest),
                                   {Section::tr("The longest"), Section::tr("The shortest")})});
}

void addFields(Section& section, const Items<RepeatNode>& nodes) {
    const Property<int> counted =
        nodes.property<int>([](const RepeatNode& node) { return node.count > 0; },
                            [](RepeatNode& node, int on) {
                                node.count = on == 0 ? 0 : node.count > 0 ? node.count : 2;
                            });
    QWidget* count = section.number(
        {"repeat.count", Section::tr("Number of passes")}, nodes.member<double>(&RepeatNode::count),
        {.suffix = Section::tr(" \u00d7"), .least = 1, .most = limits::kRepeatCount});
    section.addRow(Section::tr("Repeats"),
                   {section.choice({"repeat.kind", Section::tr("Repeats")}, counted,
                                   {Section::tr("For ever"), Section::tr("Count")}),
                    section.shownIf(count, [counted] { return counted.get() == 1; })});
    section.addRow({}, {section.check({"repeat.restarts", Section::tr("Restart each pass")},
                                      nodes.member(&RepeatNode::restarts),
                                      Section::tr("Otherwise a pass goes on from the position and "
                                                  "rotation that the last one reached."))});
}

void addFields(Section& section, const Items<UseNode>& nodes) {
    section.addRow(Section::tr("Animation"),
                   {playableChoice(section, {"use.animation", Section::tr("Animation")},
                                   nodes.member(&UseNode::animation), Playables::Animations,
                                   Section::tr("None"))});
}

/// Null for the kinds that have no result to keep. `NodeType` is Node or const Node.
template <class NodeType>
auto keepSwitch(NodeType& node) {
    using Switch = std::conditional_t<std::is_const_v<NodeType>, const bool*, bool*>;
    return std::visit(
        [](auto& data) -> Switch {
            if constexpr (requires { data.keep; }) {
                return &data.keep;
            } else {
                return nullptr;
            }
        },
        node.data);
}

} // namespace

void buildNodeFields(Section& section, const NodeData& sample) {
    section.addNote(nodeStyle(sample).key + ".description",
                    [text = nodeStyle(sample).description] { return text; });
    std::visit([&section]<class Data>(
                   const Data&) { addFields(section, nodeItems<Data>(section.picked())); },
               sample);
}

void buildNodeSwitches(Section& section) {
    const Picked& picked = section.picked();
    const Items<Node> nodes{[&picked] { return picked.nodes; },
                            [&picked](Project& project, const Items<Node>::Change& change) {
                                for (const Node* node : picked.nodes) {
                                    change(editNode(project, node->id));
                                }
                            }};
    const Property<bool> keep = nodes.property<bool>(
        [](const Node& node) { return keepSwitch(node) != nullptr && *keepSwitch(node); },
        [](Node& node, bool on) { *keepSwitch(node) = on; });
    section.addRow({},
                   {section.check({"node.keep", Section::tr("Keep the result")}, keep,
                                  Section::tr("Its last value, or its child, stays once it has "
                                              "ended or been cut off."))},
                   [&picked] {
                       return std::ranges::all_of(picked.nodes, [](const Node* node) {
                           return keepSwitch(*node) != nullptr;
                       });
                   });
    section.addRow({},
                   {section.check({"node.muted", Section::tr("Muted")}, nodes.member(&Node::muted),
                                  Section::tr("It takes its time but does nothing."))});
    section.addNote("node.length", [&picked] {
        if (picked.nodes.size() != 1) {
            return QString();
        }
        const Ticks length = Timing(picked.project).duration(*picked.nodes.front());
        const Node* parent = findParentNode(picked.animation->root, picked.nodes.front()->id);
        const auto* timed = parent != nullptr ? std::get_if<TimedNode>(&parent->data) : nullptr;
        const int rate = picked.project.frameRate;
        if (timed != nullptr && timed->duration < length) {
            return Section::tr("Is cut off after %1.").arg(formatTime(timed->duration, rate));
        }
        return length == kEndless ? Section::tr("Lasts for ever. Trim its bar to cut it off.")
                                  : Section::tr("Lasts %1.").arg(formatTime(length, rate));
    });
}

} // namespace ks
