#include "project/queries/folders.h"

#include <algorithm>

namespace ks {
namespace {

bool hasEmptyPart(const QString& name) {
    return name.startsWith('/') || name.endsWith('/') || name.contains(u"//");
}

} // namespace

QString folderOf(const QString& name) {
    const qsizetype slash = name.lastIndexOf('/');
    return slash < 0 || hasEmptyPart(name) ? QString() : name.first(slash);
}

QString leafOf(const QString& name) {
    return nameBelow(folderOf(name), name);
}

QString shortNameOf(const QString& name) {
    return nameInFolder(leafOf(folderOf(name)), leafOf(name));
}

QString nameInFolder(const QString& folder, const QString& leaf) {
    return folder.isEmpty() ? leaf : folder + '/' + leaf;
}

bool isInFolder(const QString& name, const QString& folder) {
    return folder.isEmpty() || (name.size() > folder.size() && name[folder.size()] == '/' &&
                                name.startsWith(folder) && !hasEmptyPart(name));
}

QString nameBelow(const QString& folder, const QString& name) {
    return folder.isEmpty() ? name : name.mid(folder.size() + 1);
}

QString commonFolder(const QStringList& names) {
    QString folder = folderOf(names.value(0));
    for (const QString& name : names) {
        while (!isInFolder(name, folder)) {
            folder = folderOf(folder);
        }
    }
    return folder;
}

bool matchesSearch(const QString& name, const QStringList& searchWords) {
    return std::ranges::all_of(
        searchWords, [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); });
}

QStringList searchWordsOf(const QString& search) {
    return search.split(' ', Qt::SkipEmptyParts);
}

} // namespace ks
