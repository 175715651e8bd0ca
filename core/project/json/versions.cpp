#include "project/json/versions.h"

#include "project/files/files.h"
#include "project/files/project_file.h"
#include "project/json/json_place.h"
#include "project/json/json_text.h"
#include "project/json/schema.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <QRegularExpression>

namespace ks {
namespace {

/// Can be read even if the rest of the file is beyond this program.
std::optional<double> versionInHeading(const QByteArray& bytes) {
    constexpr int kHeadingBytes = 256;
    static const QRegularExpression kHeading(
        R"(^\s*\{\s*"format"\s*:\s*"kinesprite"\s*,\s*"version"\s*:\s*([0-9.]+)\s*,)");
    const auto heading = kHeading.match(QString::fromUtf8(peekAtText(bytes.left(kHeadingBytes))));
    return heading.hasMatch() ? std::optional(heading.captured(1).toDouble()) : std::nullopt;
}

double versionOf(const nlohmann::json& document) {
    if (!document.is_object() ||
        document.value("format", nlohmann::json()) != schema::kFormatName) {
        throw Error(CoreText::tr("this is not a Kinesprite project"));
    }
    const JsonPlace top{document};
    const auto version = top.member("version");
    if (!version) {
        return 1;
    }
    version->expect(version->number() >= 1, "a version from 1 on");
    return version->number();
}

void requireKnownVersion(double version) {
    if (version > kProjectVersion) {
        throw Error(CoreText::tr("this was saved by a newer Kinesprite (format %1, while this one "
                                 "knows %2); update Kinesprite to open it")
                        .arg(version)
                        .arg(kProjectVersion));
    }
}

} // namespace

nlohmann::json currentDocument(const QByteArray& bytes) {
    requireKnownVersion(versionInHeading(bytes).value_or(1));
    nlohmann::json document = parseJsonText(bytes);
    requireKnownVersion(versionOf(document));
    return document;
}

bool startsAsProject(const QByteArray& bytes) {
    constexpr int kHeadBytes = 1024;
    return peekAtText(bytes.left(kHeadBytes))
        .simplified()
        .replace(' ', "")
        .contains(R"("format":"kinesprite")");
}

bool isNewerProject(const QByteArray& bytes) {
    try {
        const auto version = versionInHeading(bytes);
        return (version ? *version : versionOf(parseJsonText(bytes))) > kProjectVersion;
    } catch (const Error&) {
        return false;
    }
}

} // namespace ks
