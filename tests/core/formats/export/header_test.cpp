#include "project/edits/clip_edits.h"
#include "tests/core/formats/export/export_test.h"

#include <QProcess>
#include <QRegularExpression>

namespace ks::test {
namespace {

using Header = ExportTest;
using testing::HasSubstr;

TEST_F(Header, NamesEveryKindOfThing) {
    const Id clip = addFlipbook(project, "run", 1);
    editClip(project, clip).steps[0].events = {"footstep"};
    Frame& frame = editFrame(project, project.clips[0]->steps[0].frame);
    frame.sockets = {{"left hand"}};
    frame.hitboxes = {{"body", {0, 0, 2, 2}}};
    addTree(project, "ação", node(EventNode{"boom"}));
    EXPECT_THAT(encode("header", "hero.h").files[0].bytes.toStdString(),
                HasSubstr(R"(#define HERO_CLIP_RUN "run"

#define HERO_ANIMATION_ACAO "a\303\247\303\243o"

#define HERO_SOCKET_LEFT_HAND "left hand"

#define HERO_HITBOX_BODY "body"

#define HERO_EVENT_FOOTSTEP "footstep"
#define HERO_EVENT_BOOM "boom"
)"));
}

TEST_F(Header, APlainNameKeepsItsIdentifierBesideLookalikes) {
    addFlipbook(project, "Run Left", 1);
    addFlipbook(project, "run_left", 1);
    EXPECT_THAT(encode("header", "2d.h").files[0].bytes.toStdString(),
                HasSubstr("#define SPRITES_2D_CLIP_RUN_LEFT \"run_left\""));
}

TEST_F(Header, HostileNamesCompileAsCToDistinctConstantsWithTheirText) {
#ifdef Q_OS_WIN
    GTEST_SKIP() << "The compiler of a cross build cannot be run from here.";
#endif
    const std::vector<Id> frames = addGridSheet(project, "art", 1);
    for (const QString& name : hostileNames()) {
        editClip(project, addClip(project, "clip", frames)).name = name;
    }
    const QByteArray header = encode("header", "names.h").files[0].bytes;
    QString program = "#include \"names.h\"\n#include <stdio.h>\nint main(void) {\n";
    for (const auto& match : QRegularExpression(R"(NAMES_CLIP_\S+)").globalMatch(header)) {
        program += "printf(\"%s|\", " + match.captured() + ");\n";
    }
    writeFile(path("names.h"), header);
    writeFile(path("names.c"), (program + "return 0;\n}\n").toUtf8());
    ASSERT_EQ(QProcess::execute(KS_C_COMPILER, {"-std=c99", "-pedantic-errors", "-Wall", "-Werror",
                                                path("names.c"), "-o", path("names")}),
              0);
    QProcess run;
    run.start(path("names"), {}, QIODevice::ReadOnly | QIODevice::Text);
    ASSERT_TRUE(run.waitForFinished());
    EXPECT_EQ(QString::fromUtf8(run.readAll()), hostileNames().join('|') + '|');
}

} // namespace
} // namespace ks::test
