#include "project/json/json_text.h"

#include "project/files/files.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "runtime/limits.h"

#include <QRegularExpression>

#include <algorithm>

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

void requireStartOfProject(const QByteArray& text) {
    const auto first =
        std::ranges::find_if(text, [](char c) { return c != ' ' && c != '\t' && c != '\n'; });
    if (first == text.end()) {
        throw Error(CoreText::tr("the file is empty"));
    }
    if (*first != '{' && !text.contains(R"("kinesprite")")) {
        throw Error(CoreText::tr("this is not a Kinesprite project; art has to be imported"));
    }
}

} // namespace

void requireReadableSize(const QByteArray& bytes) {
    constexpr qsizetype kMostMebibytes = 128;
    if (bytes.size() > kMostMebibytes << 20) {
        throw Error(CoreText::tr("a project file may be at most %1 MiB").arg(kMostMebibytes));
    }
}

// lupdate would take a qualified return type for the function's class.
using ParsedJson = nlohmann::json;

ParsedJson parseJsonText(const QByteArray& bytes) {
    requireReadableSize(bytes);
    constexpr qsizetype kHeadBytes = 64 * 1024;
    requireStartOfProject(peekAtText(bytes.left(kHeadBytes)));
    const QByteArray text = decodeText(bytes);
    if (const qsizetype conflict = ('\n' + text).indexOf("\n<<<<<<< "); conflict >= 0) {
        throw Error(lineAt(text, conflict), CoreText::tr("a merge conflict is not resolved"));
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
