#include "project/files/project_file.h"
#include "project/json/schema.h"
#include "tests/released/frozen_files.h"
#include "tests/released/frozen_json.h"
#include "tests/support/common/programs.h"

#include <QDirIterator>
#include <QImage>
#include <QTemporaryDir>
#include <gtest/gtest.h>

#include <array>
#include <set>

namespace ks::test {
namespace {

QByteArray printedBy(const QStringList& arguments) {
    const ProgramResult result = runCli(arguments);
    EXPECT_EQ(result.exitCode, 0) << qPrintable(result.messages);
    return result.output;
}

/// Returns how many traces there are. One with a file NAME.options takes each line of that too.
int expectPlaysAsTraced(const QString& file, const QDir& traces, const QStringList& timing) {
    int count = 0;
    for (QDirIterator found(traces.path(), {"*.jsonl"}, QDir::Files, QDirIterator::Subdirectories);
         found.hasNext(); ++count) {
        const QString trace = found.next();
        const QString name = traces.relativeFilePath(trace).section('.', 0, -2);
        QStringList arguments = QStringList{"trace", file, name} + timing;
        if (const QString options = traces.filePath(name + ".options"); QFile::exists(options)) {
            arguments += QString::fromUtf8(bytesOfFile(options)).split('\n', Qt::SkipEmptyParts);
        }
        expectHolds(parsedLines(printedBy(arguments)), parsedLines(bytesOfFile(trace)),
                    arguments.join(' ').toStdString());
    }
    return count;
}

/// Returns how many frames there are.
int expectSameFrames(const QString& project, const QString& pack, const QStringList& options) {
    const QTemporaryDir scratch;
    const QStringList command = QStringList{"export", "--format", "frames"} + options;
    printedBy(command + QStringList{project, "-o", scratch.filePath("art")});
    printedBy(command + QStringList{pack, "-o", scratch.filePath("packed")});
    const QStringList frames = QDir(scratch.filePath("art")).entryList({"*.png"});
    for (const QString& frame : frames) {
        const QImage art(scratch.filePath("art/" + frame));
        const QImage packed(scratch.filePath("packed/" + frame));
        EXPECT_TRUE(!art.isNull() && art.convertToFormat(QImage::Format_ARGB32) ==
                                         packed.convertToFormat(QImage::Format_ARGB32))
            << qPrintable(pack + ' ' + options.join(' ') + ' ' + frame);
    }
    return static_cast<int>(frames.size());
}

/// The parameter is a folder of tests/released/fixtures.
class ReleasedFiles : public testing::TestWithParam<const char*> {
protected:
    void expectPlaysAsFrozen(const QString& file) const {
        EXPECT_GT(expectPlaysAsTraced(file, frozen.folder.filePath("traces"),
                                      {"--fps", "3", "--seconds", "7"}),
                  0);
        expectPlaysAsTraced(file, frozen.folder.filePath("uneven-traces"),
                            {"--fps", "37", "--seconds", "1.2"});
        EXPECT_EQ(expectPlaysAsTraced(file, frozen.folder.filePath("steered-traces"), {}),
                  std::ssize(frozenInfo().value("characters", Json::array())));
    }

    void expectHoldsTheArt(const QString& pack, const Json& info) const {
        expectHolds(parsed(printedBy({"info", pack, "--json"})), info, pack.toStdString());
        EXPECT_EQ(expectSameFrames(frozen.project, pack, {}), std::ssize(info["frames"]));
        for (const Json& skin : info.value("skins", Json::array())) {
            const QStringList wear{"--wear", QString::fromStdString(skin["name"])};
            EXPECT_GT(expectSameFrames(frozen.project, pack, wear), 0);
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

TEST_P(ReleasedFiles, PassTheCheckAndFindTheirSounds) {
    printedBy({"check", frozen.project});
    const Project project = loadProject(frozen.project);
    for (const Cue& cue : project.cues) {
        EXPECT_TRUE(cue.sound.isEmpty() || QFile::exists(cue.sound)) << qPrintable(cue.sound);
    }
}

INSTANTIATE_TEST_SUITE_P(Version1, ReleasedFiles,
                         testing::Values("v1/quickfire", "v1/soldier", "v1/title-screen",
                                         "v1/turrets", "v1/every-node", "v1/every-option",
                                         "v1/every-coding", "v1/large-frame"));
INSTANTIATE_TEST_SUITE_P(Version2, ReleasedFiles,
                         testing::Values("v2/adventurer", "v2/quickfire", "v2/medium",
                                         "v2/every-effect", "v2/every-role"));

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

/// Between them, two projects must set all that version 2 added to the schema.
class FrozenVersion2 : public testing::Test {
protected:
    FrozenVersion2() {
        for (const char* name : {"v2/every-effect", "v2/every-role"}) {
            collectSpellings(parsed(bytesOfFile(FrozenFiles(name).project)), "project", m_found);
        }
    }

    void expectSpelling(const std::string& spelling) const {
        EXPECT_TRUE(m_found.contains(spelling)) << spelling;
    }

    /// For what version 1 had too.
    template <class T>
    void expectNewKeys(const std::string& place) const {
        expectKeys<T>(place, schema::SinceVersion2);
    }

    template <class T>
    void expectAllKeys(const std::string& place) const {
        expectKeys<T>(place, schema::Optional);
    }

private:
    template <class T>
    void expectKeys(const std::string& place, schema::Presence least) const {
        schema::forEachField<T>([&](const char* key, auto, schema::Presence presence, auto...) {
            if (presence >= least && presence <= schema::SinceVersion2) {
                expectSpelling(place + '.' + key);
            }
        });
    }

    std::set<std::string> m_found;
};

TEST_F(FrozenVersion2, SetsEachNewKeyOfAProject) {
    expectNewKeys<Project>("project");
    expectNewKeys<ExportTarget>("project.exportTargets");
    expectNewKeys<RenderSettings>("project.exportTargets.render");
    expectNewKeys<Slicing>("project.sheets.slicing");
    expectNewKeys<Frame>("project.sheets.frames");
    expectNewKeys<Clip>("project.clips");
    expectSpelling("project.clips.steps.frames");
    expectAllKeys<LinkedFolder>("project.linkedFolders");
    expectAllKeys<Cue>("project.cues");
    expectAllKeys<Skin>("project.skins");
    expectAllKeys<SkinArt>("project.skins.art");
    expectAllKeys<Character>("project.characters");
    expectAllKeys<CharacterState>("project.characters.states");
    expectAllKeys<InputTest>("project.characters.states.when");
    expectAllKeys<Bridge>("project.characters.bridges");
}

TEST_F(FrozenVersion2, SetsEachNewKeyOfANode) {
    expectNewKeys<TweenNode>("tween");
    expectNewKeys<TweenKey>("tween.keys");
    expectNewKeys<RotateNode>("rotate");
    expectNewKeys<PulsateNode>("pulsate");
    expectNewKeys<StretchNode>("stretch");
    expectNewKeys<AttachNode>("attach");
    expectAllKeys<FlashNode>("flash");
    expectAllKeys<BlendNode>("blend");
    expectAllKeys<ShakeNode>("shake");
    expectAllKeys<EmitNode>("emit");
    for (const char* spelling :
         {"blend.mode=normal", "blend.mode=add", "blend.mode=multiply", "blend.mode=screen",
          "emit.shows=randomFrame", "emit.shows=afterimage"}) {
        expectSpelling(spelling);
    }
}

} // namespace
} // namespace ks::test
