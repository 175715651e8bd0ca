#include "slicing/detect/name_hint.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ks {
namespace {

constexpr QStringView kSizeHint = u"(?<!\\d)(\\d{1,5}) ?[x\u00d7] ?(\\d{1,5})(?!\\d)";
constexpr QStringView kStripHint = u"strip[ _-]?(\\d{1,4})(?![\\dx])";

QRegularExpression hintPattern(const QString& text) {
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
}

} // namespace

NameHint readNameHint(const QString& fileName) {
    static const QRegularExpression size = hintPattern(kSizeHint.toString());
    static const QRegularExpression strip = hintPattern(kStripHint.toString());
    const QString name = QFileInfo(fileName).completeBaseName();
    NameHint hint;
    if (const QRegularExpressionMatch match = size.match(name); match.hasMatch()) {
        hint.cell = QSize(match.captured(1).toInt(), match.captured(2).toInt());
        hint.count = hint.cell;
    }
    if (const QRegularExpressionMatch match = strip.match(name); match.hasMatch()) {
        hint.count = QSize(match.captured(1).toInt(), 1);
    }
    return hint;
}

NameMeaning meaningOfName(const QString& path) {
    const auto anyWord = [](const QString& words) {
        return hintPattern("(?<![a-z])(" + words + ")(?![a-z])");
    };
    static const QRegularExpression humps("(?<=[a-z])(?=[A-Z])");
    static const QRegularExpression sheet =
        anyWord("(sprite|tile)?sheet|strip|atlas|tileset|frames|anim|animation");
    static const QRegularExpression still =
        anyWord("backgrounds?|backdrop|bg|button|icon|logo|panel|portrait|tile");
    static const QRegularExpression stillsFolder = anyWord("backgrounds?|backdrops");
    const QFileInfo file(path);
    const QString name = file.completeBaseName().replace(humps, " ");
    if (sheet.match(name).hasMatch()) {
        return NameMeaning::Sheet;
    }
    const bool isStill = still.match(name).hasMatch() ||
                         stillsFolder.match(QFileInfo(file.path()).fileName()).hasMatch();
    return isStill ? NameMeaning::Still : NameMeaning::None;
}

QString withoutSizeHint(const QString& name) {
    static const QString either =
        "(?:" + kSizeHint.toString() + "(?: ?px)?|(?<![a-z])" + kStripHint.toString() + ')';
    static const QString bracketed = R"((?:[(\[])" + either + R"([)\]]|)" + either + ')';
    static const QRegularExpression hint =
        hintPattern('^' + bracketed + "[ _.-]*|[ _.-]*" + bracketed);
    const QString rest = QString(name).remove(hint).trimmed();
    return rest.isEmpty() ? name : rest;
}

} // namespace ks
