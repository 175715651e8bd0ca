#include "project/files/files.h"

#include "project/files/file_system.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace ks {
namespace {

constexpr qint64 kLargestFile = qint64{1} << 30;

/// Bytes that are not valid become null characters, which no text holds.
QByteArray decodeWithNulls(const QByteArray& bytes) {
    using enum QStringConverter::Flag;
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flags(ConvertInvalidToNull) | Stateless);
    QByteArray text = QString(decoder(bytes)).toUtf8();
    return text.contains('\r') ? text.replace("\r\n", "\n").replace('\r', '\n') : text;
}

QString findLoosely(QString path, const QStringList& parts, FolderIndex& index) {
    for (const QString& part : parts) {
        const QString entry = index.entryLike(path, part);
        if (entry.isEmpty()) {
            return {};
        }
        path += '/' + entry;
    }
    return QFileInfo(path).isFile() ? QDir::cleanPath(path) : QString();
}

bool isAbsoluteAnywhere(const QString& path) {
    return path.startsWith('/') ||
           (path.size() > 2 && path[0].isLetter() && path[1] == ':' && path[2] == '/');
}

/// In the letter case that it was given in, which saves asking the disk.
QString absoluteAsGiven(const QString& path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QString findLinked(const QString& link, const QString& base, FolderIndex& index, LooseLinks loose) {
    const QString clean = QDir::cleanPath(QString(link).replace('\\', '/'));
    const bool absolute = isAbsoluteAnywhere(clean);
    QString plain = absolute ? clean : QDir::cleanPath(base + '/' + clean);
    if (QFileInfo::exists(plain)) {
        return plain;
    }
    if (link.contains('\\') && QFileInfo::exists(base + '/' + link)) {
        return QDir::cleanPath(base + '/' + link);
    }
    // Above a folder that was reached through a symbolic link lies another parent.
    if (clean.startsWith("../") && QFileInfo::exists(base + '/' + clean)) {
        return QDir::cleanPath(QFileInfo(base).canonicalFilePath() + '/' + clean);
    }
    // No real path is deeper than this, and the search is quadratic.
    constexpr qsizetype kDeepest = 32;
    const QStringList parts = clean.split('/', Qt::SkipEmptyParts);
    const qsizetype start = std::max<qsizetype>(0, parts.size() - kDeepest);
    const qsizetype end = absolute || loose == LooseLinks::All ? parts.size() : 1;
    for (qsizetype first = start; first < end; ++first) {
        if (QString found = findLoosely(base, parts.mid(first), index); !found.isEmpty()) {
            return found;
        }
    }
    return plain;
}

} // namespace

QByteArray readFile(const QString& path) {
    if (const auto failure = file_system::checkNames(path); !failure.isEmpty()) {
        throw Error(path, CoreText::tr("cannot be read: %1").arg(failure));
    }
    const QFileInfo info(path);
    if (info.isDir()) {
        throw Error(path, CoreText::tr("this is a folder, not a file"));
    }
    if (info.exists() && !info.isFile()) {
        throw Error(path, CoreText::tr("this is not a regular file"));
    }
    if (info.size() > kLargestFile) {
        throw Error(path, CoreText::tr("the file is larger than the limit of 1 GiB"));
    }
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        bytes = file.readAll();
    }
    if (file.error() != QFile::NoError) {
        throw Error(path, CoreText::tr("cannot be read: %1").arg(file.errorString()));
    }
    return bytes;
}

QByteArray readHead(const QString& path, qint64 size) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(size)
                                                                      : QByteArray();
}

QByteArray decodeText(const QByteArray& bytes) {
    QByteArray text = decodeWithNulls(bytes);
    // Some tools pad a file with zeros.
    while (text.endsWith('\0') && bytes.endsWith('\0')) {
        text.chop(1);
    }
    if (const qsizetype bad = text.indexOf('\0'); bad >= 0) {
        throw Error(CoreText::tr("line %1").arg(text.first(bad).count('\n') + 1),
                    CoreText::tr("this is not valid UTF-8; save the file as UTF-8"));
    }
    return text;
}

QByteArray peekAtText(const QByteArray& bytes) {
    QByteArray text = decodeWithNulls(bytes);
    text.removeIf([](char character) { return character == '\0'; });
    return text;
}

QString absolutePath(const QString& path) {
    return file_system::spellAsOnDisk(absoluteAsGiven(path));
}

QString relativePath(const QString& path, const QString& folder) {
    QString plain = QDir(absoluteAsGiven(folder)).relativeFilePath(path);
    if (!plain.startsWith("../")) {
        return plain;
    }
    // One of the two may have been reached through a symbolic link, and really be nearer.
    const QFileInfo file(path);
    const QString from = QFileInfo(folder).canonicalFilePath();
    const QString to = file.dir().canonicalPath();
    if (from.isEmpty() || to.isEmpty()) {
        return plain;
    }
    const QString real = QDir(from).relativeFilePath(QDir(to).filePath(file.fileName()));
    return real.count("../") <= plain.count("../") && real.size() < plain.size() ? real : plain;
}

QString resolveLink(const QString& link, const QString& folder, FolderIndex& index,
                    LooseLinks loose) {
    const QString base = absoluteAsGiven(folder.isEmpty() ? QStringLiteral(".") : folder);
    return file_system::spellAsOnDisk(findLinked(link, base, index, loose), base);
}

FileId fileIdOf(const QString& path) {
    return file_system::idOf(path);
}

QString fileIdentity(const QString& path) {
    const QString real = file_system::realPath(path);
    const QString identity = real.isEmpty() ? absoluteAsGiven(path) : real;
    return kFileNameCase == Qt::CaseSensitive ? QString(identity) : identity.toCaseFolded();
}

bool isSameFile(const QString& a, const QString& b) {
    return fileIdentity(a) == fileIdentity(b);
}

bool isReservedByWindows(const QString& name) {
    static const QRegularExpression device(
        QStringLiteral(
            u"^(con|prn|aux|nul|conin\\$|conout\\$|(com|lpt)[0-9\u00b9\u00b2\u00b3]) *(\\.|$)"),
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(device);
}

} // namespace ks
