#include "project/files/file_system.h"
#include "project/support/text.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>

#include <array>

#include <io.h>
#include <windows.h>

namespace ks::file_system {
namespace {

constexpr QLatin1String kLongPrefix(R"(\\?\)");
constexpr QLatin1String kLongNetworkPrefix(R"(\\?\UNC\)");

/// With the prefix that lifts the limit of 260 characters.
std::wstring nativePath(const QString& path) {
    const QString full =
        QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return (full.startsWith(R"(\\)") ? kLongNetworkPrefix + full.mid(2) : kLongPrefix + full)
        .toStdWString();
}

Failure lastFailure() {
    return qt_error_string(static_cast<int>(GetLastError())).trimmed();
}

/// Virus scanners, indexers and sync clients hold a file for a moment after each change.
template <class Attempt>
Failure tryWhileHeld(const Attempt& attempt) {
    constexpr int kPatienceMilliseconds = 3000;
    constexpr DWORD kWaitMilliseconds = 20;
    for (const QDeadlineTimer patience(kPatienceMilliseconds); !attempt();) {
        const DWORD error = GetLastError();
        if (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION &&
            error != ERROR_LOCK_VIOLATION && error != ERROR_USER_MAPPED_FILE) {
            return lastFailure();
        }
        if (patience.hasExpired()) {
            return CoreText::tr("another program has it open, or you may not replace it");
        }
        Sleep(kWaitMilliseconds);
    }
    return {};
}

/// What `ask` makes of a handle of the file or folder. Such a handle hinders no other program.
template <class Ask>
auto askAbout(const QString& path, const Ask& ask) {
    HANDLE file = CreateFileW(nativePath(path).c_str(), 0,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return decltype(ask(file))();
    }
    const QScopeGuard close([file] { CloseHandle(file); });
    return ask(file);
}

/// The last part of the path as its folder lists it. Empty if it is not there.
QString listedName(const QString& path) {
    WIN32_FIND_DATAW entry{};
    HANDLE search = FindFirstFileExW(nativePath(path).c_str(), FindExInfoBasic, &entry,
                                     FindExSearchNameMatch, nullptr, 0);
    if (search == INVALID_HANDLE_VALUE) {
        return {};
    }
    FindClose(search);
    return QString::fromWCharArray(entry.cFileName);
}

/// The length of "C:" or "//server/share" at the start of a path, or 0.
qsizetype rootLength(const QString& path) {
    static const QRegularExpression root(R"(^([A-Za-z]:|//[^/.?][^/]*/[^/]+))");
    return root.match(path).capturedLength();
}

} // namespace

Failure checkNames(const QString& path) {
    static const QRegularExpression forbidden(R"([\x00-\x1f<>:"|?*]|[^.][. ]+$)");
    if (path.startsWith(":/")) {
        return {};
    }
    const QString plain = QDir::fromNativeSeparators(path);
    for (const QString& name : plain.mid(rootLength(plain)).split('/')) {
        if (isReservedByWindows(name) || name.contains(forbidden)) {
            return CoreText::tr("Windows does not allow the name \"%1\"").arg(name);
        }
    }
    return {};
}

QString spellAsOnDisk(const QString& path, const QString& spelled) {
    const qsizetype root = rootLength(path);
    if (root == 0 || !checkNames(path).isEmpty()) {
        return path;
    }
    QString result = path.left(root);
    if (!result.startsWith('/')) {
        result = result.toUpper();
    }
    for (const QString& name : path.mid(root).split('/', Qt::SkipEmptyParts)) {
        const QString given = result + '/' + name;
        const QString listed = (spelled + '/').startsWith(given + '/') ? name : listedName(given);
        result = listed.isEmpty() ? given : result + '/' + listed;
    }
    return result.endsWith(':') ? result + '/' : result;
}

QString realPath(const QString& path) {
    // This also sees through mapped drives and short names, which Qt does not.
    const QString real = askAbout(path, [](HANDLE file) {
        std::wstring name(GetFinalPathNameByHandleW(file, nullptr, 0, 0), L'\0');
        name.resize(GetFinalPathNameByHandleW(file, name.data(), DWORD(name.size()), 0));
        return QDir::fromNativeSeparators(QString::fromStdWString(name));
    });
    // Some drivers of virtual disks cannot tell.
    return real.isEmpty() ? QFileInfo(path).canonicalFilePath() : real;
}

FileId idOf(const QString& path) {
    return askAbout(path, [](HANDLE file) {
        BY_HANDLE_FILE_INFORMATION about{};
        GetFileInformationByHandle(file, &about);
        // The first number is never 0, even on a disk that numbers nothing.
        return FileId(std::uint64_t{about.dwVolumeSerialNumber} + 1,
                      std::uint64_t{about.nFileIndexHigh} << 32U | about.nFileIndexLow);
    });
}

Failure makeFolders(const QString& path) {
    const QFileInfo folder(path);
    if (folder.isDir()) {
        return {};
    }
    if (folder.exists()) {
        return CoreText::tr("\"%1\" is not a folder").arg(folder.fileName());
    }
    if (path.size() <= rootLength(path) + 1) {
        return CoreText::tr("the drive or network share %1 cannot be reached").arg(path);
    }
    if (Failure failure = makeFolders(folder.path()); !failure.isEmpty()) {
        return failure;
    }
    return CreateDirectoryW(nativePath(path).c_str(), nullptr) != 0 ||
                   GetLastError() == ERROR_ALREADY_EXISTS
               ? Failure()
               : lastFailure();
}

Failure makeHiddenFolder(const QString& path) {
    // It inherits its parent's permissions and hands them on. QTemporaryDir would make it private,
    // and a file would stay so after it was moved out.
    const std::wstring native = nativePath(path);
    if (CreateDirectoryW(native.c_str(), nullptr) == 0) {
        return lastFailure();
    }
    SetFileAttributesW(native.c_str(), FILE_ATTRIBUTE_HIDDEN);
    return {};
}

Failure flushToDisk(const QFile& file) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives handles as integers.
    auto* const handle = reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()));
    return FlushFileBuffers(handle) != 0 || GetLastError() == ERROR_INVALID_FUNCTION ||
                   GetLastError() == ERROR_NOT_SUPPORTED
               ? Failure()
               : lastFailure();
}

Failure keepCopy(const QString& path, const QString& copy) {
    // A hard link could not be removed while another program held the file.
    const std::array names{nativePath(path), nativePath(copy)};
    return tryWhileHeld([&] { return CopyFileW(names[0].c_str(), names[1].c_str(), FALSE) != 0; });
}

Failure replace(const QString& from, const QString& to) {
    if (QFileInfo(to).isDir()) {
        return CoreText::tr("it is a folder");
    }
    const std::array names{nativePath(from), nativePath(to)};
    return tryWhileHeld([&] {
        return MoveFileExW(names[0].c_str(), names[1].c_str(),
                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
    });
}

} // namespace ks::file_system
