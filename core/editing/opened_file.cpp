#include "editing/opened_file.h"

#include "compile/pack_reader.h"
#include "formats/import/art_import.h"
#include "project/files/files.h"
#include "project/files/project_file.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

namespace ks {
namespace {

constexpr int kHeadSize = 1024;

bool startsAsPack(const QByteArray& bytes) {
    return bytes.startsWith("KSPK");
}

bool hasSuffix(const QString& path, const char* suffix) {
    return path.endsWith(QLatin1String(suffix), Qt::CaseInsensitive);
}

} // namespace

QByteArray digestOf(const QByteArray& fileBytes) {
    return QCryptographicHash::hash(fileBytes, QCryptographicHash::Sha1);
}

bool isPackFile(const QString& path) {
    return startsAsPack(readHead(path, kHeadSize));
}

bool isDocumentFile(const QString& path) {
    const QByteArray head = readHead(path, kHeadSize);
    return hasSuffix(path, ".kinesprite") || hasSuffix(path, ".kspack") || startsAsPack(head) ||
           startsAsProject(head);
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
        file.art = loadProjectArt(file.project, progress, &file.warnings, &file.followed);
    }
    return file;
}

} // namespace ks
