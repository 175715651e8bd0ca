#include "project/files/file_system.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>

#include <csignal>
#include <map>
#include <tuple>

namespace ks {
namespace {

constexpr QLatin1String kStagingPrefix(".kinesprite-write-");
constexpr int kStagingDigits = 6;

[[noreturn]] void failToWrite(const QString& path, const QString& cause) {
    throw Error(path, CoreText::tr("cannot be written: %1").arg(cause));
}

void failToWriteIf(const file_system::Failure& failure, const QString& path) {
    if (!failure.isEmpty()) {
        failToWrite(path, failure);
    }
}

void prepareToWrite(const QString& path) {
#ifdef SIGXFSZ
    // A cap on the size of files then fails the write as a full disk does, and ends no program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    failToWriteIf(file_system::checkNames(path), path);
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
    failToWriteIf(file_system::makeFolders(info.absolutePath()), path);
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
    failToWriteIf(file_system::flushToDisk(file), path);
    file.close();
    if (file.error() != QFile::NoError) {
        failToWrite(path, file.errorString());
    }
}

/// A writer that was killed leaves its folder behind. No running one takes a day.
void removeAbandonedStaging(const QString& folder) {
    const QDateTime expiry = QDateTime::currentDateTimeUtc().addDays(-1);
    const QDir::Filters folders = QDir::Dirs | QDir::Hidden | QDir::NoSymLinks;
    const QString pattern = kStagingPrefix + QString(kStagingDigits, '?');
    for (const QFileInfo& info : QDir(folder).entryInfoList({pattern}, folders, QDir::NoSort)) {
        if (info.lastModified() < expiry) {
            QDir(info.filePath()).removeRecursively();
        }
    }
}

/// A hidden folder within `parent`, which goes with all that is in it.
class StagingFolder {
public:
    /// A failure blames `blamed`.
    StagingFolder(const QString& parent, const QString& blamed) {
        constexpr int kBase = 36;
        removeAbandonedStaging(parent);
        do {
            const QString digits = QString::number(QRandomGenerator::system()->generate64(), kBase);
            m_path = QDir(parent).filePath(kStagingPrefix + digits.right(kStagingDigits));
        } while (QFileInfo::exists(m_path));
        failToWriteIf(file_system::makeHiddenFolder(m_path), blamed);
    }
    ~StagingFolder() { QDir(m_path).removeRecursively(); }
    Q_DISABLE_COPY_MOVE(StagingFolder)

    const QString& path() const { return m_path; }

private:
    QString m_path;
};

/// New files wait in hidden folders beside their targets, until all can be swapped in.
class StagedFiles {
public:
    void add(const OutputFile& file, const Progress* progress) {
        prepareToWrite(file.path);
        const QFileInfo info(file.path);
        const QString target = info.exists() ? file_system::spellAsOnDisk(info.canonicalFilePath())
                                             : info.absoluteFilePath();
        const QString folder = QFileInfo(target).path();
        const StagingFolder& aside = m_folders.try_emplace(folder, folder, file.path).first->second;
        Staged staged{file.path, target, aside.path() + '/' + QString::number(m_files.size())};
        writeWhole(staged.fresh, file.path, file.bytes, progress);
        if (info.exists()) {
            QFile::setPermissions(staged.fresh, info.permissions());
            staged.old = staged.fresh + ".old";
        }
        m_files.push_back(std::move(staged));
    }

    void swapIn() {
        // Nothing can fail after the last swap, so that one is never taken back.
        for (std::size_t i = 0; i + 1 < m_files.size(); ++i) {
            if (const Staged& file = m_files[i]; !file.old.isEmpty()) {
                failToWriteIf(file_system::keepCopy(file.target, file.old), file.path);
            }
        }
        for (std::size_t i = 0; i < m_files.size(); ++i) {
            const auto failure = file_system::replace(m_files[i].fresh, m_files[i].target);
            if (!failure.isEmpty()) {
                swapBack(i);
                failToWrite(m_files[i].path, failure);
            }
        }
    }

private:
    struct Staged {
        QString path;
        QString target;
        QString fresh;
        /// Empty if there was no file to replace.
        QString old;
    };

    void swapBack(std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            if (m_files[i].old.isEmpty()) {
                QFile::remove(m_files[i].target);
            } else {
                std::ignore = file_system::replace(m_files[i].old, m_files[i].target);
            }
        }
    }

    std::map<QString, StagingFolder> m_folders;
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
