#include "project/files/project_file.h"

#include "project/checks/check.h"
#include "project/files/files.h"
#include "project/queries/skin_links.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <QFileInfo>

namespace ks {
namespace {

/// Never writes what could not be read again, nor over what must not be lost.
void requireSavable(const Project& project, const QString& path, const QByteArray& old) {
    try {
        requireWithinLimits(project);
    } catch (const Error& error) {
        throw Error(path, CoreText::tr("cannot be saved: %1").arg(error.message()));
    }
    for (const auto& sheet : linkedSheetsOf(project)) {
        for (const QString& art : sheet->paths) {
            if (isSameFile(path, art)) {
                throw Error(path, CoreText::tr("this is the project's art, which is never "
                                               "written to; choose another name"));
            }
        }
    }
    if (isNewerProject(old)) {
        throw Error(path, CoreText::tr("this was saved by a newer Kinesprite, and replacing it "
                                       "could lose what it holds; choose another name"));
    }
}

} // namespace

Project loadProject(const QString& path, QStringList* warnings) {
    return projectFromJson(readFile(path), path, warnings);
}

QByteArray saveProject(const Project& project, const QString& path, const Progress* progress) {
    const QByteArray old = QFileInfo(path).isFile() ? readFile(path) : QByteArray();
    requireSavable(project, path, old);
    QByteArray bytes = projectToJson(project, QFileInfo(path).absolutePath());
    std::vector<OutputFile> files{{path, bytes}};
    if (!old.isEmpty() && old != bytes) {
        files.push_back({backupPath(path), old});
    }
    writeFiles(files, progress);
    return bytes;
}

QString backupPath(const QString& projectPath) {
    return projectPath + ".bak";
}

} // namespace ks
