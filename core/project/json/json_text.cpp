#include "project/json/json_text.h"

#include "project/error.h"
#include "project/files.h"
#include "project/text.h"
#include "runtime/limits.h"

#include <QRegularExpression>

namespace ks {
namespace {

QString lineAt(const QByteArray& text, qsizetype offset) {
    return CoreText::tr("line %1").arg(text.left(offset).count('\n') + 1);
}

void requireShallow(const QByteArray& text) {
    // Each level of nodes is an object in a list.
    constexpr int kDeepest = 2 * limits::kNesting + 8;
    int depth = 0;
    bool inString = false;
    const char* const characters = text.constData();
    for (qsizetype i = 0, size = text.size(); i < size; ++i) {
        const char character = characters[i];
        if (inString) {
            inString = character != '"';
            i += character == '\\' ? 1 : 0;
        } else if (character == '"') {
            inString = true;
        } else if (character == ']' || character == '}') {
            --depth;
        } else if ((character == '[' || character == '{') && ++depth > kDeepest) {
            throw Error(lineAt(text, i), CoreText::tr("this is nested too deeply; the limit is %1 "
                                                      "levels of nodes")
                                             .arg(limits::kNesting));
        }
    }
}

} // namespace

nlohmann::json parseJsonText(const QByteArray& bytes) {
    const QByteArray text = decodeText(bytes);
    if (text.isEmpty()) {
        throw Error(CoreText::tr("the file is empty"));
    }
    if (const qsizetype conflict = text.indexOf("\n<<<<<<< "); conflict >= 0) {
        throw Error(lineAt(text, conflict + 1), CoreText::tr("a merge conflict is not resolved"));
    }
    requireShallow(text);
    try {
        return nlohmann::json::parse(text.begin(), text.end());
    } catch (const nlohmann::json::exception& error) {
        static const QRegularExpression kPrefix(R"(^\[[^\]]*\] (parse error at )?)");
        constexpr int kLongest = 240;
        throw Error(CoreText::tr("not valid JSON"),
                    QString::fromUtf8(error.what()).left(kLongest).remove(kPrefix));
    }
}

} // namespace ks
