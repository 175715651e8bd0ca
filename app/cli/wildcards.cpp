#include "app/cli/wildcards.h"

#include "project/files/files.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <QDir>
#include <QRegularExpression>

namespace ks {
namespace {

/// Those that match `pattern` below `start`, which is empty or ends with a slash.
QStringList matchesOf(const QString& start, const QString& pattern) {
    static const QRegularExpression wildcard("[*?]");
    const qsizetype first = pattern.indexOf(wildcard);
    if (first < 0) {
        return QFileInfo::exists(start + pattern) ? QStringList{start + pattern} : QStringList();
    }
    const qsizetype begin = pattern.lastIndexOf('/', first) + 1;
    const QString folder = start + pattern.first(begin);
    const QString name = pattern.sliced(begin).section('/', 0, 0);
    const QString rest = pattern.sliced(begin + name.size());
    QDir::Filters filters = QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot;
    filters.setFlag(QDir::CaseSensitive, kFileNameCase == Qt::CaseSensitive);
    QStringList matches;
    // Brackets are common in the names of art, and stand for themselves.
    for (const QString& entry :
         QDir(folder).entryList({QString(name).replace('[', "[[]")}, filters, QDir::Name)) {
        // Windows does not hide the "._" files that macOS leaves in archives.
        if (!entry.startsWith('.')) {
            matches += matchesOf(folder + entry, rest);
        }
    }
    return matches;
}

} // namespace

QStringList expandWildcards(const QStringList& paths) {
    QStringList expanded;
    for (const QString& given : paths) {
        const QString path = QDir::fromNativeSeparators(given);
        if ((!path.contains('*') && !path.contains('?')) || QFileInfo::exists(path)) {
            expanded.append(path);
        } else if (const QStringList matches = matchesOf({}, path); !matches.isEmpty()) {
            expanded += matches;
        } else {
            throw Error(given, CoreText::tr("no file matches this"));
        }
    }
    return expanded;
}

} // namespace ks
