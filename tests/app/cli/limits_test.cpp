#include "project/queries/lookup.h"
#include "runtime/limits.h"
#include "sound/sound_file.h"
#include "tests/app/cli/cli_fixture.h"
#include "tests/support/sounds/sound_files.h"

#include <QImage>

#include <functional>

namespace ks::test {
namespace {

using testing::HasSubstr;

/// Projects that saving would refuse, put to the real program under caps on time and memory.
class CliLimits : public CliFixture {
protected:
    CliLimits() { save(); }

    static ProgramResult runCapped(const QStringList& arguments) {
        return runCli(arguments, {.seconds = 60, .megabytes = 1500});
    }

    void write() const { writeFile(path, projectToJson(project, folder.path())); }

    void expectRefusedByAll(const QString& name, const QString& cause) const {
        const QString picture = folder.filePath("out.gif");
        for (const QStringList& arguments : {QStringList{"check", path},
                                             {"export", path, "-o", pack},
                                             {"trace", path, name},
                                             {"render", path, name, "-o", picture}}) {
            SCOPED_TRACE(arguments[0].toStdString());
            ProgramResult result = runCapped(arguments);
            result.messages += QString::fromUtf8(result.output);
            expectFailure(result, 1, cause);
            EXPECT_THAT(result.messages.toStdString(), HasSubstr("game.kinesprite"));
        }
        EXPECT_FALSE(QFile::exists(pack) || QFile::exists(picture));
    }

    void expectTreeRefused(Node root, const QString& cause) {
        const Project before = project;
        addTree(project, "tree", std::move(root));
        write();
        expectRefusedByAll("tree", cause);
        project = before;
    }

    /// Each of `count` animations holds `links` nodes that play the one before. Returns the last.
    template <class Link>
    Id addChain(int count, int links) {
        Id last = addTree(project, "first", node(ClipNode{walk}));
        for (int i = 0; i < count; ++i) {
            last = addTree(project, QString::number(i),
                           node(CompositeNode{}, std::vector(links, node(Link{last}))));
        }
        return last;
    }
};

TEST_F(CliLimits, AnAnimationThatUsesOrAttachesItself) {
    expectTreeRefused(node(UseNode{project.nextId}), "cycle");
    expectTreeRefused(node(AttachNode{project.nextId}), "cycle");
}

TEST_F(CliLimits, AnEndlessRepeatOfNothingRunsOnce) {
    addTree(project, "tree", node(RepeatNode{}, {node(RepeatNode{}, {node(EventNode{"ping"})})}));
    write();
    EXPECT_THAT(runCapped({"check", path}).output.toStdString(), HasSubstr("runs only once"));
    EXPECT_EQ(runCapped({"trace", path, "tree"}).output.count("ping"), 1);
}

TEST_F(CliLimits, NestingTooDeep) {
    Node deep = node(ClipNode{walk});
    for (int level = 0; level < limits::kNesting; ++level) {
        deep = node(SequentialNode{}, {deep});
    }
    expectTreeRefused(deep, "nested more than 64");
    writeFile(path, "{\"clips\": " + QByteArray(1'000'000, '['));
    expectRefusedByAll("tree", "nested too deeply");
}

TEST_F(CliLimits, UsesThatDoubleAtEachLink) {
    expectTreeRefused(node(UseNode{addChain<UseNode>(30, 2)}), "nodes or is nested");
}

TEST_F(CliLimits, AttachmentsThatMultiplyAtOnce) {
    expectTreeRefused(node(AttachNode{addChain<AttachNode>(20, 10)}), "attaches more than");
}

TEST_F(CliLimits, AttachmentsThatMultiplyAsTimeGoesOn) {
    Id child = walk;
    for (const char* name : {"a", "b", "c", "tree"}) {
        const Node spawn = node(AttachNode{.plays = child, .waits = false});
        child = addTree(project, name,
                        node(RepeatNode{}, {node(DelayedNode{milliseconds(1)}, {spawn})}));
    }
    write();
    expectFailure(runCapped({"trace", path, "tree", "--fps", "1", "--seconds", "1000"}), 1,
                  "limit");
    expectFailure(runCapped({"render", path, "tree", "--fps", "1", "--to", "100", "-o",
                             folder.filePath("out.gif")}),
                  1, "too many sprites");
}

TEST_F(CliLimits, ATrillionEventsInOneInstant) {
    const Node million = node(RepeatNode{limits::kPasses}, {node(EventNode{"ping"})});
    addTree(project, "tree", node(RepeatNode{limits::kPasses}, {million}));
    write();
    expectFailure(runCapped({"trace", path, "tree"}), 1, "limit");
}

TEST_F(CliLimits, HugeNumbers) {
    expectTreeRefused(node(PathNode{{{{0, 0}}, {{1e300, 0}}}}), "waypoints: point is 1e+300");
    expectTreeRefused(node(ClipNode{walk, 1e-300}), "speed is 1e-300");
    expectTreeRefused(node(DelayedNode{limits::kDuration + 1}), "24 hours");
    project.sheets[0].edit().frames[0].rect.setSize({100'000, 100'000});
    expectTreeRefused(node(ClipNode{walk}), "width is 100000");
}

TEST_F(CliLimits, TooManyFrames) {
    const QByteArray frame = R"({"name": "a", "rect": [0, 0, 1, 1]})";
    writeFile(path, R"({"format": "kinesprite", "sheets": [{"paths": ["walk.png"], "frames": [)" +
                        (frame + ',').repeated(limits::kFrames) + frame + "]}]}");
    expectFailure(runCapped({"export", path, "-o", pack}), 1, "the number of frames is 100001");
}

TEST_F(CliLimits, ATinyProjectThatDeclaresHugeFramesOfMissingArt) {
    for (int i = 0; i < 20; ++i) {
        addGridSheet(project, QString::number(i), 1, {limits::kPictureSide, limits::kPictureSide});
        project.sheets.back().edit().paths = QStringList{folder.filePath("gone.png")};
    }
    write();
    expectFailure(runCapped({"export", path, "-o", pack}), 1, "gone.png");
}

/// Tries each limit of effects and characters from both sides.
class CliEdges : public CliLimits {
protected:
    /// `fill` adds that many of something to the project, and `name` is what to play.
    void expectLimit(int most, const QString& name, const QString& cause,
                     const std::function<void(int)>& fill) {
        const Project before = project;
        fill(most + 1);
        write();
        expectRefusedByAll(name, cause);
        project = before;
        fill(most);
        write();
        expectExportsAndPlays(name);
        project = before;
    }

    void expectExportsAndPlays(const QString& name) const {
        const ProgramResult exported = runCapped({"export", path, "-o", pack});
        ASSERT_EQ(exported.exitCode, 0) << exported.messages.toStdString();
        const ProgramResult traced = runCapped({"trace", pack, name, "--seconds", "0"});
        EXPECT_EQ(traced.exitCode, 0) << traced.messages.toStdString();
        EXPECT_THAT(traced.output.toStdString(), HasSubstr(R"("clip":"walk")"));
        QFile::remove(pack);
    }

    /// What `check` says of the project.
    std::string problems() const {
        write();
        return runCapped({"check", path}).output.toStdString();
    }

    static EmitNode emitOf(Id plays, int count = 1) {
        EmitNode emitter{{.count = count}, {plays}};
        emitter.life = Range<Ticks>{kTicksPerSecond, kTicksPerSecond};
        return emitter;
    }

    Skin& addSkin(const QStringList& paths = {}) {
        Skin skin{project.takeId(), QStringLiteral("skin%1").arg(project.skins.size())};
        if (!paths.isEmpty()) {
            skin.art.push_back({project.takeId(), project.sheets.back()->id, paths});
        }
        return project.skins.emplace_back(std::move(skin)).edit();
    }

    /// Called "hero". Each of its states is always active.
    Character& addHero(int states) {
        Character hero{project.takeId(), "hero"};
        for (int state = 0; state < states; ++state) {
            hero.states.push_back({QString::number(state), walk});
        }
        return project.characters.emplace_back(std::move(hero)).edit();
    }
};

TEST_F(CliEdges, WhatAnEmitPlaysAndItsDrag) {
    expectLimit(limits::kPieceChoices, "tree", "things that it plays is 65", [&](int count) {
        addTree(project, "tree", node(EmitNode{{}, std::vector(count, walk)}));
    });
    expectLimit(static_cast<int>(limits::kMostDrag), "tree", "drag is 1001", [&](int drag) {
        addTree(project, "tree", node(EmitNode{{.drag = 1.0 * drag}, {walk}}));
    });
}

// Only the clip is played, because a trace of a million pieces takes seconds.
TEST_F(CliEdges, PiecesAliveAtOnce) {
    expectLimit(limits::kPieces, "walk", "count is 1000001",
                [&](int count) { addTree(project, "tree", node(emitOf(walk, count))); });
    const Id burst = addTree(project, "burst", node(emitOf(walk, 1000)));
    expectTreeRefused(node(emitOf(burst, 1000)), "pieces alive at once");
}

TEST_F(CliEdges, GenerationsOfPieces) {
    expectLimit(limits::kGenerations, "tree", "more than 63 generations", [&](int count) {
        Id last = walk;
        for (int left = count; left > 0; --left) {
            last = addTree(project, left > 1 ? QString::number(left) : "tree", node(emitOf(last)));
        }
    });
}

TEST_F(CliEdges, AnAnimationOrACueThatSetsItselfOff) {
    expectTreeRefused(node(emitOf(project.nextId)), "cycle");
    project.cues = {{"ping", project.nextId}};
    expectTreeRefused(node(EventNode{"ping"}), "cycle");
}

TEST_F(CliEdges, Cues) {
    expectLimit(limits::kCues, "walk", "cues is 10001", [&](int count) {
        for (int cue = 0; cue < count; ++cue) {
            project.cues.push_back({QString::number(cue), walk});
        }
    });
}

TEST_F(CliEdges, SkinsAndSlots) {
    expectLimit(limits::kSkins, "walk", "skins is 10001", [&](int count) {
        for (int skin = 0; skin < count; ++skin) {
            addSkin();
        }
    });
    expectLimit(limits::kSlots, "walk", "slots is 33", [&](int count) {
        for (int slot = 1; slot < count; ++slot) {
            addSkin(project.sheets[0]->paths).slot = QString::number(slot);
        }
    });
}

TEST_F(CliEdges, TooManyFramesOfSkins) {
    constexpr int kSheetFrames = 10'000;
    const QStringList paths{folder.filePath("dots.png")};
    addGridSheet(project, "dots", kSheetFrames, {1, 1});
    project.sheets.back().edit().paths = paths;
    QImage dots(16, kSheetFrames / 16, QImage::Format_ARGB32);
    dots.fill(Qt::magenta);
    ASSERT_TRUE(dots.save(paths[0]));
    for (int skin = 0; skin <= limits::kSkinFrames / kSheetFrames; ++skin) {
        addSkin(paths).colors = {{qRgb(255, 0, 255), qRgb(skin, 0, 0)}};
    }
    write();
    expectRefusedByAll("walk", "frames of all skins is 1010000");

    // Without art, only the pixels tell how many frames they have.
    for (auto& skin : project.skins) {
        skin.edit().art.clear();
    }
    write();
    expectFailure(runCapped({"export", path, "-o", pack}), 1,
                  "game.kinesprite: With the skin \"skin100\"");
}

TEST_F(CliEdges, ASkinsPicture) {
    const QImage own(project.sheets[0]->paths[0]);
    const QString large = folder.filePath("large.png");
    addSkin({large});
    ASSERT_TRUE(own.scaled(own.size() * limits::kSkinScale).save(large));
    EXPECT_EQ(problems(), "");
    ASSERT_TRUE(own.scaled(own.size() * (limits::kSkinScale + 1)).save(large));
    EXPECT_THAT(problems(), testing::AllOf(HasSubstr("large.png"), HasSubstr("up to 8 times")));
}

TEST_F(CliEdges, Facings) {
    expectLimit(limits::kFacings, "walk", "facings is 65", [&](int count) {
        Clip& clip = project.clips[0].edit();
        for (int facing = 0; facing < count; ++facing) {
            clip.facings.push_back(5.0 * facing);
        }
        for (Step& step : clip.steps) {
            step.otherFrames.assign(count - 1, step.frame);
        }
    });
}

TEST_F(CliEdges, StatesAndBridges) {
    expectLimit(limits::kStates, "hero", "states is 65", [&](int count) { addHero(count); });
    expectLimit(limits::kBridges, "hero", "bridges is 1025", [&](int count) {
        Character& hero = addHero(limits::kStates);
        for (int bridge = 0; bridge < count; ++bridge) {
            hero.bridges.push_back({QString::number(bridge % limits::kStates),
                                    QString::number(bridge / limits::kStates), walk});
        }
    });
}

TEST_F(CliEdges, InputsAndTests) {
    expectLimit(limits::kInputs, "hero", "inputs is 65", [&](int count) {
        Character& hero = addHero(2);
        for (int input = 0; input < count; ++input) {
            hero.states[input % 2].when.push_back({QString::number(input), -1});
        }
    });
    expectLimit(limits::kInputs, "hero", "tests is 65",
                [&](int count) { addHero(1).states[0].when.assign(count, {"speed", -1}); });
}

// The game plays the sounds, so one that is past a limit stops no export.
TEST_F(CliEdges, Sounds) {
    const QString sound = folder.filePath("step.wav");
    project.clips[0].edit().steps[0].events = QStringList{"step"};
    project.cues = {{.event = "step", .sound = sound}};
    const auto problemsWith = [&](int moments, int channels, int rate) {
        writeFile(sound, wavFile({std::vector(moments * channels, 0.F), channels, rate}));
        return problems();
    };
    constexpr int kSlowRate = 100;
    constexpr int kLongest = kLongestSoundMinutes * 60 * kSlowRate;
    EXPECT_EQ(problemsWith(kLongest, 2, kSlowRate), "");
    EXPECT_THAT(problemsWith(kLongest + 1, 2, kSlowRate), HasSubstr("step.wav: it lasts more"));
    EXPECT_EQ(problemsWith(10, 1, kHighestSoundRate), "");
    EXPECT_THAT(problemsWith(10, 1, kHighestSoundRate + 1), HasSubstr("step.wav: its rate is"));
    EXPECT_THAT(problemsWith(10, 3, kSlowRate), HasSubstr("step.wav: it has 3 channels"));
    ASSERT_TRUE(QFile::resize(sound, (kLargestSoundMegabytes << 20) + 1));
    EXPECT_THAT(problems(), HasSubstr("step.wav: it is larger than the limit"));
}

} // namespace
} // namespace ks::test
