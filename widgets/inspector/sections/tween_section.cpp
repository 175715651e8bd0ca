#include "project/edits/key_edits.h"
#include "project/edits/node_defaults.h"
#include "widgets/common/look/node_style.h"
#include "widgets/inspector/sections/node_items.h"
#include "widgets/inspector/sections/pair_fields.h"
#include "widgets/inspector/sections/point_picker.h"
#include "widgets/inspector/sections/tween_values.h"

namespace ks {
namespace {

constexpr Ticks kNewKeyStep = milliseconds(500);

/// The keys that the fields show: those that are picked, or else the last of a lone Tween.
struct ShownKeys {
    const Picked& picked;

    const TweenNode& tweenOf(Id node) const {
        return std::get<TweenNode>((*std::ranges::find(picked.nodes, node, &Node::id))->data);
    }
    const TweenNode& tween() const { return std::get<TweenNode>(picked.nodes.back()->data); }
    int count() const { return static_cast<int>(tween().keys.size()); }

    std::vector<KeyRef> keys() const {
        const bool takesLast =
            picked.selection.keys.empty() && picked.nodes.size() == 1 && count() > 0;
        return takesLast ? std::vector<KeyRef>{{picked.nodes.back()->id, count() - 1}}
                         : picked.selection.keys;
    }
    int index() const { return keys().empty() ? -1 : keys().back().index; }
    bool isOne() const { return keys().size() == 1; }

    template <class Test>
    bool allHave(Test test) const {
        return !keys().empty() && std::ranges::all_of(picked.nodes, [&](const Node* node) {
            return test(std::get<TweenNode>(node->data).property);
        });
    }

    /// `which` leads from each of them to the key that holds the value.
    Items<TweenKey> items(int (*which)(const TweenNode&, int)) const {
        return {
            [self = *this, which] {
                std::vector<const TweenKey*> items;
                for (const auto& [node, index] : self.keys()) {
                    const TweenNode& tween = self.tweenOf(node);
                    items.push_back(&tween.keys[which(tween, index)]);
                }
                return items;
            },
            [self = *this, which](Project& project, const std::function<void(TweenKey&)>& change) {
                for (const auto& [node, index] : self.keys()) {
                    auto& tween = editNodeAs<TweenNode>(project, node);
                    change(tween.keys.at(which(tween, index)));
                }
            }};
    }
};

void addKeyValueRows(Section& section, const ShownKeys& shown) {
    const Items<TweenKey> key = shown.items([](const TweenNode&, int index) { return index; });
    const auto part = [&key](std::size_t index) {
        return key.property<double>(
            [index](const TweenKey& item) { return item.value[index]; },
            [index](TweenKey& item, double value) { item.value[index] = value; });
    };
    const auto addRow = [&](TweenProperty property, const std::vector<QWidget*>& fields) {
        section.addRow(propertyName(property), fields, [shown, property] {
            return shown.allHave([property](TweenProperty each) { return each == property; });
        });
    };
    addRow(TweenProperty::Position, {section.number({"key.x", Section::tr("Key's x")}, part(0),
                                                    {.caption = "x", .decimals = 2}),
                                     section.number({"key.y", Section::tr("Key's y")}, part(1),
                                                    {.caption = "y", .decimals = 2})});
    addRow(TweenProperty::Rotation,
           {section.number({"key.angle", Section::tr("Key's angle")}, part(0),
                           {.suffix = QString(u'\u00b0'), .decimals = 2})});
    addRow(TweenProperty::Scale,
           {section.number({"key.scaleX", Section::tr("Key's x scale")}, part(0),
                           {.caption = "x", .decimals = 3, .step = 0.05}),
            section.number({"key.scaleY", Section::tr("Key's y scale")}, part(1),
                           {.caption = "y", .decimals = 3, .step = 0.05})});
    addRow(TweenProperty::Opacity, {section.number({"key.opacity", Section::tr("Key's opacity")},
                                                   scaled(part(0), 100), percentFormat())});
    const Property<QRgb> tint =
        key.property<QRgb>([](const TweenKey& item) { return colorOfTint(item.value); },
                           [](TweenKey& item, QRgb color) { item.value = tintOfColor(color); });
    addRow(TweenProperty::Tint,
           {section.color({"key.tint", Section::tr("Key's tint")}, tint, false)});
}

void addEasingRows(Section& section, const ShownKeys& shown) {
    const Items<TweenKey> key = shown.items(easedKey);
    section.addRow(
        {}, {section.easing({"key.easing", Section::tr("Easing")}, key.member(&TweenKey::easing))},
        [shown] { return !shown.keys().empty(); });
    const Property<bool> isApart = key.property<bool>(
        [](const TweenKey& item) { return item.easingY.has_value(); },
        [](TweenKey& item, bool on) {
            item.easingY = on ? std::optional(item.easingY.value_or(item.easing)) : std::nullopt;
        });
    section.addRow({},
                   {section.check({"key.easesApart", Section::tr("y has its own easing")}, isApart,
                                  Section::tr("The curve above then eases only x."))},
                   [shown] { return shown.allHave(hasTwoAxes); });
    const Property<Easing> ofY = key.property<Easing>(
        [](const TweenKey& item) { return item.easingY.value_or(item.easing); },
        [](TweenKey& item, const Easing& easing) { item.easingY = easing; });
    section.addRow({}, {section.easing({"key.easingY", Section::tr("Easing of y")}, ofY)},
                   [shown, isApart] { return shown.allHave(hasTwoAxes) && isApart.get() == true; });
}

void addKeyListRows(Section& section, const ShownKeys& shown) {
    const auto edit = [&section, shown](const QString& name, const auto& change) {
        section.edit(name, [&](Project& project, Selection& selection) {
            const Id node = shown.picked.nodes.back()->id;
            selection.pickKey(node, change(editNodeAs<TweenNode>(project, node), shown.index()));
        });
    };
    const auto add = [edit] {
        edit(Section::tr("Add key"), [](TweenNode& tween, int key) {
            const Ticks before = keyBefore(tween, key + 1).time;
            return addKey(tween, key + 1 < std::ssize(tween.keys)
                                     ? (before + tween.keys[key + 1].time) / 2
                                     : before + kNewKeyStep);
        });
    };
    const auto remove = [edit] {
        edit(Section::tr("Delete key"), [](TweenNode& tween, int key) {
            deleteKey(tween, key);
            return key;
        });
    };
    section.addRow(
        Section::tr("Key"),
        {pointPicker(
             section, {"tween.key", Section::tr("Key")}, [shown] { return shown.count(); },
             [shown] { return shown.index(); }, &Selection::pickKey),
         section.button({"tween.deleteKey", Section::tr("Delete this key")}, "remove", remove,
                        [shown] { return shown.isOne(); }),
         section.button({"tween.addKey", Section::tr("Add a key after this one")}, "add", add)},
        [shown] { return shown.picked.nodes.size() == 1 && shown.keys().size() <= 1; });
    // A scrub starts from the same project at each move, so the key is the one picked in that.
    const Property<Ticks> time{
        shown.items([](const TweenNode&, int index) { return index; }).member(&TweenKey::time).get,
        [shown](Project& project, Selection& selection, Ticks to) {
            const Id node = shown.picked.nodes.back()->id;
            const int key = selection.key() >= 0 ? selection.key() : shown.count() - 1;
            selection.pickKey(node, moveKey(editNodeAs<TweenNode>(project, node), key, to));
        }};
    section.addRow(Section::tr("Time"),
                   {section.time({"key.time", Section::tr("Key's time")}, time, 0)},
                   [shown] { return shown.isOne(); });
}

/// Values of one property mean nothing for another, so the keys keep only their times and easings.
void changeTweenProperty(TweenNode& tween, int chosen) {
    const auto property = static_cast<TweenProperty>(chosen);
    if (std::exchange(tween.property, property) == property || tween.keys.empty()) {
        return;
    }
    for (TweenKey& key : tween.keys) {
        key = {key.time, unchangedValue(property), key.easing};
    }
    tween.keys.back().value = startingTween(property).keys.back().value;
    tween.pivot = hasPivot(property) ? tween.pivot : Pair{};
}

} // namespace

void addTweenFields(Section& section) {
    const Picked& picked = section.picked();
    const Items<TweenNode> nodes = nodeItems<TweenNode>(picked);
    QStringList properties;
    std::ranges::transform(kTweenProperties, std::back_inserter(properties), propertyName);
    const Property<int> property =
        nodes.property<int>([](const TweenNode& tween) { return static_cast<int>(tween.property); },
                            changeTweenProperty);
    section.addRow(
        Section::tr("Changes"),
        {section.choice({"tween.property", Section::tr("Property")}, property, properties)});
    section.addRow(Section::tr("Pivot"),
                   {pairFields(section, {"tween.pivot", Section::tr("Pivot")}, nodes,
                               &TweenNode::pivot, {.decimals = 2, .step = 0.5})},
                   [&picked] {
                       return std::ranges::all_of(picked.nodes, [](const Node* node) {
                           return pivotOf(node->data) != nullptr;
                       });
                   });
    const ShownKeys shown{picked};
    addKeyListRows(section, shown);
    addKeyValueRows(section, shown);
    addEasingRows(section, shown);
}

} // namespace ks
