#include "project/files/file_system.h"

#include <QFile>
#include <QFileInfo>

#include <cerrno>
#include <filesystem>

#include <sys/stat.h>
#include <unistd.h>

namespace ks::file_system {
namespace {

namespace fs = std::filesystem;

fs::path nativePath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

Failure describe(const std::error_code& error) {
    return error ? QString::fromLocal8Bit(error.message().c_str()) : Failure();
}

Failure lastFailure() {
    return describe({errno, std::generic_category()});
}

} // namespace

Failure checkNames(const QString& /*path*/) {
    return {};
}

QString spellAsOnDisk(const QString& path, const QString& /*spelled*/) {
    return path;
}

QString realPath(const QString& path) {
    return QFileInfo(path).canonicalFilePath();
}

FileId idOf(const QString& path) {
    struct stat status{};
    return stat(nativePath(path).c_str(), &status) == 0 ? FileId(status.st_dev, status.st_ino)
                                                        : FileId();
}

Failure makeFolders(const QString& path) {
    std::error_code error;
    fs::create_directories(nativePath(path), error);
    return describe(error);
}

Failure makeHiddenFolder(const QString& path) {
    return mkdir(nativePath(path).c_str(), S_IRWXU) == 0 ? Failure() : lastFailure();
}

Failure flushToDisk(const QFile& file) {
    int result = 0;
    do {
        result = fsync(file.handle());
    } while (result != 0 && errno == EINTR);
    const bool cannotFlush = errno == EINVAL || errno == ENOTSUP || errno == ENOSYS;
    return result == 0 || cannotFlush ? Failure() : lastFailure();
}

Failure keepCopy(const QString& path, const QString& copy) {
    std::error_code error;
    fs::create_hard_link(nativePath(path), nativePath(copy), error);
    if (error) {
        fs::copy_file(nativePath(path), nativePath(copy), error);
    }
    return describe(error);
}

Failure replace(const QString& from, const QString& to) {
    std::error_code error;
    fs::rename(nativePath(from), nativePath(to), error);
    return describe(error);
}

} // namespace ks::file_system
