#include "slicing/detect/name_hint.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ks {

NameHint readNameHint(const QString& fileName) {
    const QString name = QFileInfo(fileName).completeBaseName().toLower();
    NameHint hint;
    const QRegularExpression size(
        QStringLiteral(u"(?<!\\d)(\\d{1,5}) ?[x\u00d7] ?(\\d{1,5})(?!\\d)"));
    if (const QRegularExpressionMatch match = size.match(name); match.hasMatch()) {
        hint.cell = QSize(match.captured(1).toInt(), match.captured(2).toInt());
        hint.count = hint.cell;
    }
    const QRegularExpression strip(QStringLiteral("strip[ _-]?(\\d{1,4})(?![\\dx])"));
    if (const QRegularExpressionMatch match = strip.match(name); match.hasMatch()) {
        hint.count = QSize(match.captured(1).toInt(), 1);
    }
    return hint;
}

} // namespace ks
