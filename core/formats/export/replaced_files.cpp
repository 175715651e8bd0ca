#include "formats/export/replaced_files.h"

#include "formats/export/own_copies.h"
#include "formats/export/own_files.h"
#include "project/files/project_file.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <QFileInfo>

namespace ks {
namespace {

/// Nothing if no regular file is there. Throws Error.
QByteArray bytesAt(const QString& path) {
    return QFileInfo(path).isFile() ? readFile(path) : QByteArray();
}

} // namespace

bool isSomebodyElses(const QString& path) {
    const QByteArray old = bytesAt(path);
    return !old.isEmpty() && !isOwnOutput(old);
}

QString backupPathFor(const OutputFile& file, const SourceFiles& sources) {
    if (sources.contains(file.path)) {
        throw Error(file.path, CoreText::tr("is one of the project's own files, so an export may "
                                            "not replace it"));
    }
    if (sources.wouldTakeIn(file.path)) {
        throw Error(file.path, CoreText::tr("would join the numbered files that the project is "
                                            "made from; choose another name or folder"));
    }
    const QByteArray old = bytesAt(file.path);
    if (startsAsProject(old) ||
        (!old.isEmpty() && file.path.endsWith(".kinesprite", Qt::CaseInsensitive))) {
        throw Error(file.path, CoreText::tr("is a project, so an export may not replace it"));
    }
    if (old.isEmpty() || old == file.bytes || isOwnOutput(old) || isOwnCopyOrList(file.path, old)) {
        return {};
    }
    QString backup = file.path + ".bak";
    for (int number = 2; QFileInfo::exists(backup); ++number) {
        backup = file.path + '.' + QString::number(number) + ".bak";
    }
    return backup;
}

} // namespace ks
