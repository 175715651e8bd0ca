#include "project/json/link_names.h"
#include "project/queries/playable.h"

namespace ks {

using schema::AsLink;

LinkNames::LinkNames(const Project& project) {
    for (const auto& sheet : project.sheets) {
        add(AsLink::Sheet, sheet->id, sheet->name);
        for (const Frame& frame : sheet->frames) {
            add(AsLink::Frame, frame.id, frame.name);
        }
    }
    for (const Playable& playable : playablesOf(project)) {
        add(AsLink::Playable, playable.id, playable.name);
    }
}

Id LinkNames::idOf(AsLink kind, const QString& name) const {
    return m_ids[static_cast<std::size_t>(kind)].value(name);
}

QString LinkNames::nameOf(AsLink kind, Id id) const {
    const QString name = m_names.value(id);
    return idOf(kind, name) == id ? name : QString();
}

void LinkNames::add(AsLink kind, Id id, const QString& name) {
    auto& ids = m_ids[static_cast<std::size_t>(kind)];
    if (!ids.contains(name)) {
        ids.insert(name, id);
        m_names.insert(id, name);
    }
}

} // namespace ks
