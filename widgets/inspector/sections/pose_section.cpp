#include "editing/keyer.h"
#include "editing/playback.h"
#include "project/queries/part.h"
#include "widgets/inspector/sections/sections.h"
#include "widgets/inspector/sections/tween_values.h"

namespace ks {
namespace {

Id pickedAttach(const Picked& picked) {
    const bool isAttach =
        picked.nodes.size() == 1 && std::holds_alternative<AttachNode>(picked.nodes.front()->data);
    return isAttach ? picked.nodes.front()->id : kNoId;
}

std::optional<KeyingMoment> momentOf(const Section& section) {
    return keyingMoment(section.context().playback(), section.context().document().selection(),
                        pickedAttach(section.picked()));
}

/// One property of the sprite at the playhead, as its control takes it.
template <class Value>
Property<Value> poseProperty(Section& section, TweenProperty property,
                             Value (*shown)(const TweenValue&), TweenValue (*stored)(Value)) {
    return {
        [&section, property, shown]() -> std::optional<Value> {
            const Document& document = section.context().document();
            const std::optional<KeyingMoment> moment = momentOf(section);
            if (!moment) {
                return std::nullopt;
            }
            return shown(Keyer(document.project(), *section.context().playback().timeline(),
                               document.selection(), *moment, property)
                             .value());
        },
        [&section, property, stored](Project& project, Selection& selection, const Value& value) {
            section.context().playback().pause();
            if (const std::optional<KeyingMoment> moment = momentOf(section)) {
                Keyer(project, Timeline(partOf(project, {selection.subject})), selection, *moment,
                      property)
                    .set(project, stored(value));
            }
        }};
}

} // namespace

bool showsPose(const Picked& picked) {
    const bool isOnSprite =
        picked.nodes.size() == 1 && (std::holds_alternative<ClipNode>(picked.nodes.front()->data) ||
                                     std::holds_alternative<UseNode>(picked.nodes.front()->data));
    const bool isInAnimation =
        picked.animation != nullptr && !picked.isMany() &&
        (picked.scope == Selection::Focus::Subject || picked.scope == Selection::Focus::Nodes);
    return isInAnimation && (picked.autoKeys || isOnSprite) && !showsChildsPose(picked);
}

bool showsChildsPose(const Picked& picked) {
    return picked.autoKeys && pickedAttach(picked) != kNoId;
}

void buildPose(Section& section) {
    section.addTitle(Section::tr("Sprite at the playhead"));
    const auto isAlive = [&section] { return momentOf(section).has_value(); };
    section.addRow(
        Section::tr("Tint"),
        {section.color({"pose.tint", Section::tr("Tint")},
                       poseProperty<QRgb>(section, TweenProperty::Tint, colorOfTint, tintOfColor),
                       false)},
        isAlive);
    const Property<double> opacity = poseProperty<double>(
        section, TweenProperty::Opacity, [](const TweenValue& value) { return value[0]; },
        [](double value) { return TweenValue{value}; });
    section.addRow(Section::tr("Opacity"),
                   {section.number({"pose.opacity", Section::tr("Opacity")}, scaled(opacity, 100),
                                   percentFormat())},
                   isAlive);
    section.addNote("pose.note", [&section, isAlive] {
        return !isAlive() ? Section::tr("The child is not alive at the playhead.")
               : section.picked().autoKeys
                   ? QString()
                   : Section::tr("These hold throughout. With Auto-Key on, they set keys.");
    });
    Playback& playback = section.context().playback();
    const auto follow = [&section, &playback] {
        // An edit that moves the playhead refreshes the whole inspector afterwards.
        const bool isCurrent =
            section.picked().selection == section.context().document().selection();
        if (section.isVisible() && isCurrent && !playback.isPlaying()) {
            section.refresh();
        }
    };
    QObject::connect(&playback, &Playback::timeChanged, &section, follow);
    QObject::connect(&playback, &Playback::playingChanged, &section, follow);
}

} // namespace ks
