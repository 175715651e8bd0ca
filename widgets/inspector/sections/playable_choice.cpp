#include "widgets/inspector/sections/playable_choice.h"

#include "project/edits/node_edits.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "widgets/common/context/editor_context.h"

namespace ks {

QWidget* playableChoice(Section& section, const FieldName& field, const Property<Id>& property,
                        Playables offered, const QString& none) {
    const Picked& picked = section.picked();
    const auto entries = [&picked, offered, none] {
        std::vector<PickerEntry> listed = pickerEntries(picked.project, offered);
        std::erase_if(
            listed, [&](const PickerEntry& entry) { return entry.id == picked.selection.subject; });
        listed.insert(listed.begin(), {kNoId, none, "close"});
        return listed;
    };
    const auto link = [property](Project& project, Selection& selection, Id id) {
        if (id != kNoId && leadsTo(project, id, selection.subject)) {
            throw Error(Section::tr("\u201c%1\u201d already plays \u201c%2\u201d, so they would "
                                    "play each other without end.")
                            .arg(nameOf(project, id), nameOf(project, selection.subject)));
        }
        property.set(project, selection, id);
    };
    auto* box = new PickerBox(field.name, field.label, section.context().thumbnails(), entries);
    box->setPlaceholderText(QString(u'\u2014'));
    QObject::connect(box, &PickerBox::chosen, &section,
                     [&section, field, link](const PickerEntry& entry) {
                         section.edit(Section::tr("Set %1").arg(field.label),
                                      [&](Project& project, Selection& selection) {
                                          link(project, selection, entry.id);
                                      });
                     });
    section.onRefresh([&picked, box, property, none] {
        const std::optional<Id> id = property.get();
        box->showChoice(id.value_or(kNoId),
                        id == kNoId ? none : nameOf(picked.project, id.value_or(kNoId)));
    });
    return box;
}

} // namespace ks
