#include "project/files/files.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

#include <cerrno>
#include <csignal>
#include <filesystem>
#include <map>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace ks {
namespace {

namespace fs = std::filesystem;

fs::path nativePath(const QString& path) {
    return {path.toStdU16String()};
}

[[noreturn]] void failToWrite(const QString& path, const QString& cause) {
    throw Error(path, CoreText::tr("cannot be written: %1").arg(cause));
}

void failToWriteIf(const std::error_code& error, const QString& path) {
    if (error) {
        failToWrite(path, QString::fromLocal8Bit(error.message().c_str()));
    }
}

void prepareToWrite(const QString& path) {
#ifdef SIGXFSZ
    // A cap on the size of files then fails the write as a full disk does, and ends no program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const QFileInfo info(path);
    if (info.isDir()) {
        failToWrite(path, CoreText::tr("it is a folder"));
    }
    if (info.exists() && !info.isFile()) {
        failToWrite(path, CoreText::tr("it is not a regular file"));
    }
    if (info.exists() && !info.isWritable()) {
        failToWrite(path, CoreText::tr("the file is read-only"));
    }
    std::error_code error;
    fs::create_directories(nativePath(info.absolutePath()), error);
    failToWriteIf(error, path);
}

/// A full network disk may say so only now. QSaveFile would not pass that on.
std::error_code flushToDisk(const QFile& file) {
#ifdef Q_OS_WIN
    const int result = _commit(file.handle());
#else
    int result = 0;
    do {
        result = fsync(file.handle());
    } while (result != 0 && errno == EINTR);
#endif
    const bool cannotFlush = errno == EINVAL || errno == ENOTSUP || errno == ENOSYS;
    return result == 0 || cannotFlush ? std::error_code()
                                      : std::error_code(errno, std::generic_category());
}

/// Writes to `place`, but blames `path`.
void writeWhole(const QString& place, const QString& path, const QByteArray& bytes,
                const Progress* progress) {
    constexpr qsizetype kChunk = qsizetype{64} * 1024;
    QFile file(place);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        failToWrite(path, file.errorString());
    }
    for (qsizetype done = 0; done < bytes.size(); done += kChunk) {
        const qsizetype size = std::min(kChunk, bytes.size() - done);
        // A short write sets no error.
        if (file.write(bytes.constData() + done, size) != size) {
            failToWrite(path, file.error() == QFile::NoError ? CoreText::tr("the disk is full")
                                                             : file.errorString());
        }
        if (progress) {
            progress->throwIfCancelled();
        }
    }
    failToWriteIf(flushToDisk(file), path);
    file.close();
    if (file.error() != QFile::NoError) {
        failToWrite(path, file.errorString());
    }
}

/// A writer that was killed leaves its folder behind. No running one takes a day.
void removeAbandonedStaging(const QString& folder) {
    const QDateTime expiry = QDateTime::currentDateTimeUtc().addDays(-1);
    const QDir::Filters folders = QDir::Dirs | QDir::Hidden | QDir::NoSymLinks;
    for (const QFileInfo& info :
         QDir(folder).entryInfoList({".kinesprite-write-??????"}, folders, QDir::NoSort)) {
        if (info.lastModified() < expiry) {
            QDir(info.filePath()).removeRecursively();
        }
    }
}

/// New files wait in hidden folders beside their targets, until all can be swapped in.
class StagedFiles {
public:
    void add(const OutputFile& file, const Progress* progress) {
        prepareToWrite(file.path);
        const QFileInfo info(file.path);
        const QString target = info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
        const QString folder = QFileInfo(target).path();
        if (!m_folders.contains(folder)) {
            removeAbandonedStaging(folder);
        }
        const QTemporaryDir& aside =
            m_folders.try_emplace(folder, folder + "/.kinesprite-write-XXXXXX").first->second;
        if (!aside.isValid()) {
            failToWrite(file.path, aside.errorString());
        }
        const QString fresh = aside.filePath(QString::number(m_files.size()));
        writeWhole(fresh, file.path, file.bytes, progress);
        Staged staged{file.path, nativePath(target), nativePath(fresh)};
        if (info.exists()) {
            QFile::setPermissions(fresh, info.permissions());
            staged.old = nativePath(fresh + ".old");
            keepOld(staged);
        }
        m_files.push_back(std::move(staged));
    }

    void swapIn() {
        for (std::size_t i = 0; i < m_files.size(); ++i) {
            std::error_code error;
            fs::rename(m_files[i].fresh, m_files[i].target, error);
            if (error) {
                swapBack(i);
                failToWriteIf(error, m_files[i].path);
            }
        }
    }

private:
    struct Staged {
        QString path;
        fs::path target;
        fs::path fresh;
        fs::path old;
    };

    static void keepOld(const Staged& staged) {
        std::error_code error;
        fs::create_hard_link(staged.target, staged.old, error);
        if (error) {
            fs::copy_file(staged.target, staged.old, error);
        }
        failToWriteIf(error, staged.path);
    }

    void swapBack(std::size_t count) {
        std::error_code ignored;
        for (std::size_t i = 0; i < count; ++i) {
            if (m_files[i].old.empty()) {
                fs::remove(m_files[i].target, ignored);
            } else {
                fs::rename(m_files[i].old, m_files[i].target, ignored);
            }
        }
    }

    std::map<QString, QTemporaryDir> m_folders;
    std::vector<Staged> m_files;
};

} // namespace

void writeFile(const QString& path, const QByteArray& bytes, const Progress* progress) {
    writeFiles({{path, bytes}}, progress);
}

void writeFiles(const std::vector<OutputFile>& files, const Progress* progress) {
    StagedFiles staged;
    for (const OutputFile& file : files) {
        staged.add(file, progress);
    }
    staged.swapIn();
}

} // namespace ks
