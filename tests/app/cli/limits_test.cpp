#include "project/queries/lookup.h"
#include "runtime/limits.h"
#include "tests/app/cli/cli_fixture.h"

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

} // namespace
} // namespace ks::test
