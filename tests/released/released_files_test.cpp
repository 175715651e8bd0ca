#include "project/files/project_file.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/programs.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

using Json = nlohmann::json;

/// Later releases may add keys, and differ in the last digits of a number.
void expectHolds(const Json& now, const Json& frozen, const std::string& place) {
    if (frozen.is_object()) {
        for (const auto& entry : frozen.items()) {
            ASSERT_TRUE(now.contains(entry.key())) << place << " lost " << entry.key();
            expectHolds(now[entry.key()], entry.value(), place + '/' + entry.key());
        }
    } else if (frozen.is_array()) {
        ASSERT_EQ(now.size(), frozen.size()) << place;
        for (std::size_t index = 0; index < frozen.size(); ++index) {
            expectHolds(now[index], frozen[index], place + '/' + std::to_string(index));
        }
    } else if (frozen.is_number() && now.is_number()) {
        EXPECT_NEAR(now.get<double>(), frozen.get<double>(), 0.002) << place;
    } else {
        EXPECT_EQ(now, frozen) << place;
    }
}

QByteArray frozenBytes(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << qPrintable(path);
    return file.readAll();
}

Json parsed(const QByteArray& text) {
    return Json::parse(text.toStdString());
}

Json parsedLines(const QByteArray& text) {
    return parsed('[' + text.trimmed().replace('\n', ',') + ']');
}

QByteArray printedBy(const QStringList& arguments) {
    const ProgramResult result = runCli(arguments);
    EXPECT_EQ(result.exitCode, 0) << qPrintable(result.messages);
    return result.output;
}

/// The parameter is a folder of tests/released/fixtures.
class ReleasedFiles : public testing::TestWithParam<const char*> {
protected:
    QDir folder{sourcePath("tests/released/fixtures/") + GetParam()};
    QString project = folder.filePath(folder.dirName() + ".kinesprite");
    QString pack = folder.filePath(folder.dirName() + ".kspack");
};

TEST_P(ReleasedFiles, PlayAsTheyDid) {
    const QFileInfoList traces = QDir(folder.filePath("traces")).entryInfoList(QDir::Files);
    ASSERT_FALSE(traces.isEmpty());
    for (const QFileInfo& trace : traces) {
        for (const QString& file : {project, pack}) {
            const QString name = trace.completeBaseName();
            expectHolds(
                parsedLines(printedBy({"trace", file, name, "--fps", "3", "--seconds", "7"})),
                parsedLines(frozenBytes(trace.filePath())), (file + ' ' + name).toStdString());
        }
    }
}

TEST_P(ReleasedFiles, HoldTheSameFramesClipsAndPixels) {
    const Json info = parsed(frozenBytes(folder.filePath("info.json")));
    expectHolds(parsed(printedBy({"info", pack, "--json"})), info, "info");

    const QTemporaryDir scratch;
    printedBy({"export", project, "--format", "frames", "-o", scratch.filePath("art")});
    printedBy({"export", pack, "--format", "frames", "-o", scratch.filePath("packed")});
    for (std::size_t frame = 0; frame < info["frames"].size(); ++frame) {
        const QImage art(scratch.filePath(QStringLiteral("art/%1.png").arg(frame)));
        const QImage packed(scratch.filePath(QStringLiteral("packed/%1.png").arg(frame)));
        ASSERT_FALSE(art.isNull());
        EXPECT_TRUE(art.convertToFormat(QImage::Format_ARGB32) ==
                    packed.convertToFormat(QImage::Format_ARGB32))
            << frame;
    }
}

TEST_P(ReleasedFiles, LoseNothingWhenSavedAgain) {
    Json frozen = parsed(frozenBytes(project));
    frozen.erase("version");
    expectHolds(parsed(projectToJson(loadProject(project), folder.path())), frozen, "project");
}

INSTANTIATE_TEST_SUITE_P(Version1, ReleasedFiles,
                         testing::Values("v1/quickfire", "v1/soldier", "v1/title-screen",
                                         "v1/turrets", "v1/every-node"));

} // namespace
} // namespace ks::test
