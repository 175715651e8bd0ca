#include "widgets/common/input/drag_data.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QIODevice>

namespace ks {
namespace {

QString dragMimeType() {
    // Ids mean nothing in another editor's project, so the type names this process.
    return QString("application/x-kinesprite-things-%1").arg(QCoreApplication::applicationPid());
}

} // namespace

QMimeData* toMimeData(const DragData& data) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << static_cast<quint8>(data.kind) << QList<Id>(data.ids.begin(), data.ids.end());
    auto* mime = new QMimeData;
    mime->setData(dragMimeType(), bytes);
    return mime;
}

std::optional<DragData> dragDataOf(const QMimeData* mime, bool takesCharacters) {
    if (mime == nullptr || !mime->hasFormat(dragMimeType())) {
        return std::nullopt;
    }
    QDataStream stream(mime->data(dragMimeType()));
    quint8 kind = 0;
    QList<Id> ids;
    stream >> kind >> ids;
    if (ids.isEmpty() ||
        (kind == static_cast<quint8>(DragData::Kind::Characters) && !takesCharacters)) {
        return std::nullopt;
    }
    return DragData{static_cast<DragData::Kind>(kind), {ids.begin(), ids.end()}};
}

} // namespace ks
