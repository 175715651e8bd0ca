#include "widgets/shell/files/recent_files.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>

namespace ks {
namespace {

constexpr const char* kRecentKey = "files/recent";
constexpr const char* kFolderKey = "files/folder";
constexpr int kMostRecentFiles = 10;

} // namespace

QStringList recentFiles() {
    return QSettings().value(kRecentKey).toStringList();
}

void addRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(kRecentKey, paths.mid(0, kMostRecentFiles));
}

void removeRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    QSettings().setValue(kRecentKey, paths);
}

QString lastFolder() {
    return QSettings().value(kFolderKey, QDir::currentPath()).toString();
}

void rememberFolderOf(const QString& path) {
    QSettings().setValue(kFolderKey, QFileInfo(path).absolutePath());
}

} // namespace ks
