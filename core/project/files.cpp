#include "project/files.h"

#include "project/error.h"
#include "project/text.h"

#include <QDir>
#include <QFileInfo>
#include <QStringDecoder>

#include <algorithm>
#include <optional>

namespace ks {
namespace {

constexpr qint64 kLargestFile = qint64{1} << 30;

std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return marked;
    }
    // Text files begin with ASCII, so the zeros among the first bytes give the encoding away.
    if (bytes.size() < 4 || (bytes[0] == 0) == (bytes[3] == 0)) {
        return std::nullopt;
    }
    const bool fourBytes = bytes[1] == 0 && bytes[2] == 0;
    if (bytes[0] == 0) {
        return fourBytes ? QStringConverter::Utf32BE : QStringConverter::Utf16BE;
    }
    return fourBytes ? QStringConverter::Utf32LE : QStringConverter::Utf16LE;
}

/// The entry of `folder` that has this name, in any letter case and either Unicode form.
QString entryLike(const QDir& folder, const QString& name) {
    if (folder.exists(name)) {
        return name;
    }
    const QString wanted = name.normalized(QString::NormalizationForm_C);
    for (const QString& entry : folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        if (wanted.compare(entry.normalized(QString::NormalizationForm_C), Qt::CaseInsensitive) ==
            0) {
            return entry;
        }
    }
    return {};
}

QString findLoosely(QString path, const QStringList& parts) {
    for (const QString& part : parts) {
        const QString entry = entryLike(QDir(path), part);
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

} // namespace

QByteArray readFile(const QString& path) {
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

QByteArray decodeText(const QByteArray& bytes) {
    QByteArray text = bytes;
    if (const auto encoding = wideEncodingOf(bytes)) {
        QStringDecoder decoder(*encoding);
        text = QString(decoder(bytes)).toUtf8();
    } else if (!bytes.isValidUtf8()) {
        text = QString::fromLatin1(bytes).toUtf8();
    }
    if (text.contains('\r')) {
        text.replace("\r\n", "\n").replace('\r', '\n');
    }
    return text;
}

QString absolutePath(const QString& path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QString relativePath(const QString& path, const QString& folder) {
    QString plain = QDir(absolutePath(folder)).relativeFilePath(path);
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

QString resolveLink(const QString& link, const QString& folder, LooseLinks loose) {
    const QString base = absolutePath(folder.isEmpty() ? QStringLiteral(".") : folder);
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
        if (QString found = findLoosely(base, parts.mid(first)); !found.isEmpty()) {
            return found;
        }
    }
    return plain;
}

bool isSameFile(const QString& a, const QString& b) {
    const QString canonical = QFileInfo(a).canonicalFilePath();
    return canonical.isEmpty() ? absolutePath(a) == absolutePath(b)
                               : canonical == QFileInfo(b).canonicalFilePath();
}

} // namespace ks
