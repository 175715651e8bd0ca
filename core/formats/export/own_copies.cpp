#include "formats/export/own_copies.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

namespace ks {
namespace {

QString listBeside(const QString& path) {
    return QFileInfo(path).dir().filePath(".kinesprite-copies");
}

/// As sha256sum writes it.
QByteArray listedLine(const QString& path, const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex() + "  " +
           QFileInfo(path).fileName().toUtf8() + '\n';
}

} // namespace

OutputFile listOfCopies(const std::vector<OutputFile>& copies) {
    OutputFile list{
        listBeside(copies.front().path),
        "# Kinesprite copied these files, and replaces them while they are unchanged.\n"};
    for (const OutputFile& copy : copies) {
        list.bytes += listedLine(copy.path, copy.bytes);
    }
    return list;
}

bool isOwnCopyOrList(const QString& path, const QByteArray& bytes) {
    const QString list = listBeside(path);
    return QFileInfo(list).isFile() &&
           (isSameFile(path, list) || peekAtText(readFile(list)).contains(listedLine(path, bytes)));
}

} // namespace ks
