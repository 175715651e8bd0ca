#include "widgets/inspector/sections/mount_choices.h"

#include "project/model/node_fields.h"
#include "widgets/common/look/node_style.h"

namespace ks {

QWidget* socketChoiceOf(Section& section, const QString& name, const Property<QString>& socket) {
    const Property<QVariant> chosen{
        [socket]() -> std::optional<QVariant> { return socket.get(); },
        [socket](Project& project, Selection& selection, const QVariant& value) {
            socket.set(project, selection, value.toString());
        }};
    return section.choice({name, Section::tr("Socket")}, chosen,
                          [&picked = section.picked(), socket] {
                              QStringList names = socketNames(picked.project);
                              if (const QString own = socket.get().value_or(QString());
                                  !own.isEmpty() && !names.contains(own)) {
                                  names << own;
                              }
                              std::vector<ChoiceOption> options{{Section::tr("None"), QString()}};
                              for (const QString& each : names) {
                                  options.push_back({each, each});
                              }
                              return options;
                          });
}

QWidget* drawOrderChoice(Section& section, const QString& name, const Property<int>& behind) {
    return section.choice({name, Section::tr("Draw order")}, behind,
                          {Section::tr("In front"), Section::tr("Behind")});
}

QWidget* blendChoice(Section& section, const QString& name, const Property<int>& mode) {
    QStringList texts;
    std::ranges::transform(schema::kBlend.choices, std::back_inserter(texts), nodeWord);
    return section.choice({name, nodeWord(schema::kBlend.label)}, mode, texts);
}

} // namespace ks
