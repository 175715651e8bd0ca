#include "editing/recovery.h"

#include "editing/document.h"
#include "formats/import/art_import.h"
#include "project/files/file_lock.h"
#include "project/files/files.h"
#include "project/files/project_file.h"
#include "project/support/error.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrentRun>

#include <algorithm>
#include <utility>

// A copy is one line of JSON that says where the project belongs, and then the project itself with
// absolute paths. It is NAME.unsaved, later perhaps NAME.declined, and its owner holds NAME.lock.
namespace ks {
namespace {

constexpr int kWriteDelayMilliseconds = 1000;
constexpr int kDeclinedDays = 7;
constexpr QLatin1String kUnsavedSuffix(".unsaved");
constexpr QLatin1String kDeclinedSuffix(".declined");
constexpr QLatin1String kLockSuffix(".lock");

QString withSuffix(const QString& file, QLatin1String suffix) {
    const QFileInfo info(file);
    return info.dir().filePath(info.baseName() + suffix);
}

/// Null if a running editor has it.
std::unique_ptr<QLockFile> tryToLock(const QString& file) {
    auto lock = std::make_unique<QLockFile>(withSuffix(file, kLockSuffix));
    return takeUnlessInUse(*lock) ? std::move(lock) : nullptr;
}

QJsonObject headingOf(const QString& path) {
    QFile file(path);
    constexpr int kLongestHeading = 64 * 1024;
    return file.open(QIODevice::ReadOnly)
               ? QJsonDocument::fromJson(file.readLine(kLongestHeading)).object()
               : QJsonObject();
}

/// Returns why it failed, or nothing.
QString writeCopy(const QString& file, const QJsonObject& heading, const Project& project) {
    try {
        writeFile(file, QJsonDocument(heading).toJson(QJsonDocument::Compact) + '\n' +
                            projectToJson(project, {}));
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

} // namespace

QString Recovery::defaultFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

Recovery::Recovery(Document& document, QString folder)
    : m_document(document), m_folder(std::move(folder)),
      m_file(m_folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + kUnsavedSuffix) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(kWriteDelayMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::startWriting);
    connect(&m_writing, &QFutureWatcherBase::finished, this, &Recovery::finishWriting);
    connect(&document, &Document::projectChanged, this, &Recovery::documentChanged);
    connect(&document, &Document::fileStateChanged, this, &Recovery::documentChanged);
    documentChanged();
}

Recovery::~Recovery() {
    m_writing.waitForFinished();
    if (m_timer.isActive()) {
        startWriting();
        m_writing.waitForFinished();
    }
}

std::vector<RecoveryCopy> Recovery::abandonedCopies() const {
    std::vector<RecoveryCopy> copies;
    const QDateTime expiry = QDateTime::currentDateTimeUtc().addDays(-kDeclinedDays);
    for (const QFileInfo& info : QDir(m_folder).entryInfoList(QDir::Files)) {
        const QString file = info.filePath();
        const bool declined = file.endsWith(kDeclinedSuffix);
        const bool isCopy = declined || file.endsWith(kUnsavedSuffix);
        // Taking a dead editor's lock also clears it away.
        if ((!isCopy && !file.endsWith(kLockSuffix)) || !tryToLock(file) || !isCopy) {
            continue;
        }
        if (declined && info.lastModified() < expiry) {
            QFile::remove(file);
            continue;
        }
        const QJsonObject heading = headingOf(file);
        copies.push_back(
            {file, heading["project"].toString(),
             QDateTime::fromString(heading["time"].toString(), Qt::ISODateWithMs).toLocalTime(),
             declined});
    }
    std::ranges::sort(copies, std::greater(), &RecoveryCopy::time);
    return copies;
}

OpenedFile Recovery::read(const RecoveryCopy& copy, Progress* progress) {
    const QByteArray bytes = readFile(copy.file);
    const QJsonObject heading = headingOf(copy.file);
    OpenedFile file;
    file.path = heading["project"].toString();
    file.digest = QByteArray::fromHex(heading["digest"].toString().toLatin1());
    file.unsaved = true;
    file.project = projectFromJson(bytes.mid(bytes.indexOf('\n') + 1), copy.file, &file.warnings);
    file.art = loadProjectArt(file.project, progress, &file.warnings, &file.followed);
    return file;
}

void Recovery::restore(const RecoveryCopy& copy, OpenedFile file) {
    m_document.open(std::move(file));
    m_writing.waitForFinished();
    startWriting();
    m_writing.waitForFinished();
    if (m_writing.future().resultCount() > 0 && m_writing.result().isEmpty()) {
        QFile::remove(copy.file);
    }
}

void Recovery::decline(const RecoveryCopy& copy) {
    QFile file(copy.file);
    // The week counts from now, however old the work is.
    if (file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)) {
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
        file.rename(withSuffix(copy.file, kDeclinedSuffix));
    }
}

void Recovery::discard() {
    m_timer.stop();
    m_writing.waitForFinished();
    QFile::remove(m_file);
}

void Recovery::documentChanged() {
    if (!m_document.isInGesture() && !m_document.isModified()) {
        discard();
    } else if (!m_timer.isActive()) {
        // Not restarted by later edits, or steady work would never be copied.
        m_timer.start();
    }
}

void Recovery::startWriting() {
    if (m_writing.future().isRunning()) {
        m_timer.start();
        return;
    }
    m_timer.stop();
    if (!m_document.isModified()) {
        return;
    }
    takeLock();
    const QJsonObject heading{
        {"project", m_document.path()},
        {"digest", QString::fromLatin1(m_document.fileDigest().toHex())},
        {"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)}};
    m_writing.setFuture(
        QtConcurrent::run(&m_thread, writeCopy, m_file, heading, m_document.work()));
}

void Recovery::finishWriting() {
    const QString failure = m_writing.result();
    const bool wasFailing = std::exchange(m_failing, !failure.isEmpty());
    if (!m_failing) {
        emit written();
        return;
    }
    // There may be room again before there is another edit.
    documentChanged();
    if (!wasFailing) {
        emit failed(failure);
    }
}

void Recovery::takeLock() {
    if (!m_lock || !m_lock->isLocked()) {
        QDir().mkpath(m_folder);
        m_lock = tryToLock(m_file);
    }
}

} // namespace ks
