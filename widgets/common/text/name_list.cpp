#include "widgets/common/text/name_list.h"

#include "project/queries/lookup.h"

#include <QLocale>
#include <QObject>

namespace ks {
namespace {

constexpr std::size_t kMostNamesListed = 8;

} // namespace

QString listOfNames(const Project& project, const std::vector<Id>& items) {
    QStringList names;
    for (std::size_t index = 0; index < std::min(items.size(), kMostNamesListed); ++index) {
        names << QObject::tr("\u201c%1\u201d").arg(nameOf(project, items[index]));
    }
    if (items.size() > kMostNamesListed) {
        names << QObject::tr("%n more", nullptr, static_cast<int>(items.size() - kMostNamesListed));
    }
    return QLocale().createSeparatedList(names);
}

} // namespace ks
