#include "project/edits/node_tree.h"
#include "project/model/node_fields.h"
#include "project/time/timeline.h"
#include "widgets/common/look/node_style.h"
#include "widgets/inspector/sections/cue_section.h"
#include "widgets/inspector/sections/node_items.h"
#include "widgets/inspector/sections/pair_fields.h"
#include "widgets/inspector/sections/playable_choice.h"
#include "widgets/inspector/sections/sections.h"

#include <QLabel>
#include <QLineEdit>

namespace ks {
namespace {

/// The control that suits a field's type, form and setting.
template <class Data, class Value, class Form>
QWidget* controlFor(Section& section, const FieldName& field, Value Data::* member, bool isOptional,
                    Form /*form*/, const schema::Setting& setting) {
    const Items<Data> nodes = nodeItems<Data>(section.picked());
    if constexpr (std::is_same_v<Form, schema::AsTime>) {
        return section.time(field, nodes.member(member),
                            setting.least > 0 ? kTicksPerMillisecond : 0);
    } else if constexpr (std::is_same_v<Form, schema::AsColor>) {
        return section.color(field, nodes.member(member), true);
    } else if constexpr (std::is_same_v<Form, schema::AsLink>) {
        return playableChoice(section, field, nodes.member(member), setting.accepts,
                              Section::tr("None"));
    } else if constexpr (std::is_same_v<Value, Pair>) {
        return pairFields(section, field, nodes, member,
                          {.suffix = setting.unit,
                           .decimals = 2,
                           .step = 0.5,
                           .least = setting.least,
                           .most = setting.most});
    } else if constexpr (std::is_same_v<Value, QString>) {
        return section.text(field, nodes.member(member), isOptional ? Section::tr("optional") : "");
    } else if constexpr (std::is_same_v<Value, double>) {
        return section.number(field, nodes.member(member),
                              {.suffix = setting.unit,
                               .decimals = 3,
                               .step = 0.05,
                               .least = setting.least,
                               .most = setting.most});
    } else {
        static_assert(std::is_enum_v<Value> || std::is_same_v<Value, bool>, "it needs a control");
        QStringList texts;
        std::ranges::transform(setting.choices, std::back_inserter(texts), nodeWord);
        texts.removeAll(QString());
        return section.choice(field, nodes.template member<int>(member), texts);
    }
}

/// The plain page, with a row for each field that has a label. The other kinds have their own.
template <class Data>
void addFields(Section& section, const Items<Data>& /*nodes*/) {
    schema::forEachField<Data>([&](const char* key, auto member, schema::Presence presence,
                                   auto form, const schema::Setting& setting) {
        if (setting.label != nullptr) {
            const FieldName field{nodeStyle(Data()).key + '.' + key,
                                  nodeWord(setting.name ? setting.name : setting.label)};
            section.addRow(
                nodeWord(setting.label),
                {controlFor(section, field, member, presence == schema::Optional, form, setting)});
        }
    });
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

void addFields(Section& section, const Items<EmitNode>& /*nodes*/) {
    addEmitFields(section);
}

void addFields(Section& section, const Items<EventNode>& /*nodes*/) {
    addEventFields(section);
}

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

void addFields(Section& section, const Items<RepeatNode>& nodes) {
    const Property<int> counted =
        nodes.property<int>([](const RepeatNode& node) { return node.count > 0; },
                            [](RepeatNode& node, int on) {
                                node.count = on == 0 ? 0 : node.count > 0 ? node.count : 2;
                            });
    QWidget* count = section.number(
        {"repeat.count", Section::tr("Number of passes")}, nodes.member<double>(&RepeatNode::count),
        {.suffix = Section::tr(" \u00d7"), .least = 1, .most = limits::kPasses});
    section.addRow(Section::tr("Repeats"),
                   {section.choice({"repeat.kind", Section::tr("Repeats")}, counted,
                                   {Section::tr("For ever"), Section::tr("Count")}),
                    section.shownIf(count, [counted] { return counted.get() == 1; })});
    section.addRow({}, {section.check({"repeat.restarts", Section::tr("Restart each pass")},
                                      nodes.member(&RepeatNode::restarts),
                                      Section::tr("Otherwise a pass goes on from the position and "
                                                  "rotation that the last one reached."))});
}

/// The Timed or Delayed that shares the row of the one picked node. May be null.
template <class Wrapper>
const Node* wrapperOf(const Picked& picked) {
    const Node* at = picked.nodes.size() == 1 ? picked.nodes.front() : nullptr;
    while (at != nullptr) {
        at = findParentNode(picked.animation->root, at->id);
        at = at != nullptr && trimsOrSlides(at->data) ? at : nullptr;
        if (at != nullptr && std::holds_alternative<Wrapper>(at->data)) {
            break;
        }
    }
    return at;
}

template <class Wrapper>
void addWrapperRow(Section& section, const FieldName& field, Ticks Wrapper::* time) {
    const Picked& picked = section.picked();
    const Property<Ticks> property{
        [&picked, time]() -> std::optional<Ticks> {
            const Node* wrapper = wrapperOf<Wrapper>(picked);
            return wrapper ? std::optional(std::get<Wrapper>(wrapper->data).*time) : std::nullopt;
        },
        [&picked, time](Project& project, Selection&, Ticks value) {
            editNodeAs<Wrapper>(project, wrapperOf<Wrapper>(picked)->id).*time = value;
        }};
    section.addRow(field.label, {section.time(field, property, 0)},
                   [property] { return property.get().has_value(); });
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
    addWrapperRow(section, {"node.wait", Section::tr("Waits")}, &DelayedNode::wait);
    addWrapperRow(section, {"node.cut", Section::tr("Cut off after")}, &TimedNode::duration);
    const Property<bool> keep =
        nodes.property<bool>([](const Node& node) { return keepsResult(node.data); },
                             [](Node& node, bool on) { *keepSwitchOf(node.data) = on; });
    section.addRow({},
                   {section.check({"node.keep", Section::tr("Keep the result")}, keep,
                                  Section::tr("Its last value, or its child, stays once it has "
                                              "ended or been cut off."))},
                   [&picked] {
                       return std::ranges::all_of(picked.nodes, [](const Node* node) {
                           return keepSwitchOf(node->data) != nullptr;
                       });
                   });
    section.addRow({},
                   {section.check({"node.muted", Section::tr("Muted")}, nodes.member(&Node::muted),
                                  Section::tr("It takes its time but does nothing."))});
    section.addNote("node.length", [&section, &picked] {
        if (picked.nodes.size() != 1) {
            return QString();
        }
        const std::vector<NodeRun>& runs =
            section.context().document().openTimeline()->runs(picked.animation->id);
        const auto found = std::ranges::find(runs, picked.nodes.front()->id,
                                             [](const NodeRun& each) { return each.node->id; });
        if (found == runs.end()) {
            return QString();
        }
        const NodeRun& run = *found;
        const Ticks length = run.length;

        if (run.starts() && run.cutOff < run.end()) {
            return Section::tr("Is cut off after %1.").arg(picked.timeText(run.cutOff - run.start));
        }
        return length == kEndless ? Section::tr("Lasts for ever. Trim its bar to cut it off.")
                                  : Section::tr("Lasts %1.").arg(picked.timeText(length));
    });
}

} // namespace ks
