#include "project/files/project_file.h"
#include "tests/released/frozen_files.h"
#include "tests/support/common/programs.h"

#include <QImage>
#include <QTemporaryDir>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <array>
#include <set>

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

void expectPlaysAsTraced(const QString& file, const QDir& traces, const QStringList& timing) {
    for (const QFileInfo& trace : traces.entryInfoList(QDir::Files)) {
        const QString name = trace.completeBaseName();
        expectHolds(parsedLines(printedBy(QStringList{"trace", file, name} + timing)),
                    parsedLines(bytesOfFile(trace.filePath())),
                    (file + ' ' + name + ' ' + timing.join(' ')).toStdString());
    }
}

/// The parameter is a folder of tests/released/fixtures.
class ReleasedFiles : public testing::TestWithParam<const char*> {
protected:
    void expectPlaysAsFrozen(const QString& file) const {
        const QDir traces(frozen.folder.filePath("traces"));
        ASSERT_FALSE(traces.entryList(QDir::Files).isEmpty());
        expectPlaysAsTraced(file, traces, {"--fps", "3", "--seconds", "7"});
        expectPlaysAsTraced(file, frozen.folder.filePath("uneven-traces"),
                            {"--fps", "37", "--seconds", "1.2"});
    }

    void expectHoldsTheArt(const QString& pack, const Json& info) const {
        expectHolds(parsed(printedBy({"info", pack, "--json"})), info, pack.toStdString());
        const QTemporaryDir scratch;
        printedBy({"export", frozen.project, "--format", "frames", "-o", scratch.filePath("art")});
        printedBy({"export", pack, "--format", "frames", "-o", scratch.filePath("packed")});
        for (std::size_t frame = 0; frame < info["frames"].size(); ++frame) {
            const QImage art(scratch.filePath(QStringLiteral("art/%1.png").arg(frame)));
            const QImage packed(scratch.filePath(QStringLiteral("packed/%1.png").arg(frame)));
            ASSERT_FALSE(art.isNull());
            EXPECT_TRUE(art.convertToFormat(QImage::Format_ARGB32) ==
                        packed.convertToFormat(QImage::Format_ARGB32))
                << qPrintable(pack) << ' ' << frame;
        }
    }

    Json frozenInfo() const { return parsed(bytesOfFile(frozen.folder.filePath("info.json"))); }

    FrozenFiles frozen{GetParam()};
};

TEST_P(ReleasedFiles, PlayAsTheyDid) {
    expectPlaysAsFrozen(frozen.project);
    expectPlaysAsFrozen(frozen.pack);
}

TEST_P(ReleasedFiles, HoldTheSameFramesClipsAndPixels) {
    expectHoldsTheArt(frozen.pack, frozenInfo());
    expectHoldsTheArt(frozen.smallestPack, frozenInfo());
}

// A game that still has the old runtime must be able to load what the new editor exports.
TEST_P(ReleasedFiles, ExportAsTheSameVersionAndPlayTheSame) {
    const QTemporaryDir scratch;
    const QString pack = scratch.filePath("today.kspack");
    printedBy({"export", frozen.project, "-o", pack});
    EXPECT_EQ(bytesOfFile(pack).left(8).toHex().toStdString(),
              bytesOfFile(frozen.pack).left(8).toHex().toStdString())
        << "the magic number and the version";
    Json info = frozenInfo();
    info.erase("pages"); // The exporter may come to pack them better.
    expectHoldsTheArt(pack, info);
    expectPlaysAsFrozen(pack);
}

TEST_P(ReleasedFiles, KeepTheirVersionAndLoseNothingWhenSavedAgain) {
    expectHolds(parsed(projectToJson(loadProject(frozen.project), frozen.folder.path())),
                parsed(bytesOfFile(frozen.project)), "project");
}

INSTANTIATE_TEST_SUITE_P(Version1, ReleasedFiles,
                         testing::Values("v1/quickfire", "v1/soldier", "v1/title-screen",
                                         "v1/turrets", "v1/every-node", "v1/every-option",
                                         "v1/every-coding", "v1/large-frame"));

/// Adds "TYPE.KEY" and "TYPE.KEY=VALUE" for all that the nodes of a tree hold.
void collectSpellings(const Json& value, const std::string& place, std::set<std::string>& found) {
    found.insert(place);
    if (value.is_object()) {
        const std::string owner = value.value("type", place);
        for (const auto& entry : value.items()) {
            collectSpellings(entry.value(), owner + '.' + entry.key(), found);
        }
    } else if (value.is_array()) {
        for (const Json& item : value) {
            collectSpellings(item, place, found);
        }
    } else {
        found.insert(place + '=' + (value.is_string() ? value.get<std::string>() : value.dump()));
    }
}

TEST(UnevenTraces, CoverEveryKindOfNodeAndOptionOfRelease1) {
    const FrozenFiles frozen("v1/every-option");
    const Json project = parsed(bytesOfFile(frozen.project));
    std::set<std::string> found;
    for (const Json& animation : project["animations"]) {
        const auto name = QString::fromStdString(animation["name"]);
        ASSERT_TRUE(frozen.folder.exists("uneven-traces/" + name + ".jsonl")) << qPrintable(name);
        collectSpellings(animation["root"], "root", found);
    }
    // A project leaves out defaults, so these are the settings that differ from them.
    constexpr std::array kWanted{
        std::pair{"clip", "speed keep"},
        std::pair{"path",
                  "speed duration curved closed facesDirection keep waypoints.handle "
                  "easing.kind=hold easing.kind=curve easing.kind=bounce easing.kind=elastic"},
        std::pair{"tween", "property=rotation property=scale property=tint property=opacity keep "
                           "keys.easing.kind=hold keys.easing.kind=curve keys.easing.kind=bounce "
                           "keys.easing.kind=elastic"},
        std::pair{"rotate", "period clockwise keep"},
        std::pair{"blink", "interval keep"},
        std::pair{"invisible", "keep"},
        std::pair{"color", "tint cycles period keep"},
        std::pair{"pulsate", "factor period keep"},
        std::pair{"stretch", "axis=y factor period keep"},
        std::pair{"attach", "offset socket behind inherit=rotation inherit=scale inherit=flip "
                            "inherit=tint inherit=visibility release.frame release.time "
                            "removeParent.frame removeParent.time velocityShare "
                            "velocityMoment=release orphan=remove waits keep"},
        std::pair{"event", "name value"},
        std::pair{"timed", "duration"},
        std::pair{"delayed", "wait"},
        std::pair{"sequential", "children"},
        std::pair{"composite", "endsWithShortest"},
        std::pair{"repeat", "count restarts"},
        std::pair{"use", "animation"}};
    for (const auto& [kind, options] : kWanted) {
        for (const QString& option : (QString(options) + " muted").split(' ')) {
            const std::string spelling = kind + ('.' + option.toStdString());
            EXPECT_TRUE(found.contains(spelling)) << spelling;
        }
    }
}

} // namespace
} // namespace ks::test
