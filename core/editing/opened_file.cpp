#include "editing/opened_file.h"

#include "compile/pack_reader.h"
#include "formats/import/art_import.h"
#include "project/files.h"
#include "project/project_file.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

namespace ks {
namespace {

bool startsAsPack(const QByteArray& bytes) {
    return bytes.startsWith("KSPK");
}

bool hasSuffix(const QString& path, const char* suffix) {
    return path.endsWith(QLatin1String(suffix), Qt::CaseInsensitive);
}

QByteArray headOf(const QString& path) {
    constexpr int kHeadSize = 256;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(kHeadSize)
                                                                      : QByteArray();
}

} // namespace

QByteArray digestOf(const QByteArray& fileBytes) {
    return QCryptographicHash::hash(fileBytes, QCryptographicHash::Sha1);
}

bool isPackFile(const QString& path) {
    return startsAsPack(headOf(path));
}

bool isDocumentFile(const QString& path) {
    const QByteArray head = headOf(path);
    return hasSuffix(path, ".kinesprite") || hasSuffix(path, ".kspack") || startsAsPack(head) ||
           decodeText(head).simplified().replace(' ', "").contains(R"("format":"kinesprite")");
}

OpenedFile openFile(const QString& path, Progress* progress) {
    OpenedFile file;
    file.readAt = QDateTime::currentMSecsSinceEpoch();
    const QByteArray bytes = readFile(path);
    file.path = absolutePath(path);
    file.digest = digestOf(bytes);
    file.isPack = startsAsPack(bytes) || hasSuffix(path, ".kspack");
    if (file.isPack) {
        UnpackedProject unpacked = unpack(loadPack(bytes, path));
        file.project = std::move(unpacked.project);
        file.art = std::move(unpacked.art);
    } else {
        file.project = projectFromJson(bytes, path, &file.warnings);
        file.art = loadProjectArt(file.project, progress, &file.warnings);
    }
    return file;
}

} // namespace ks
