#include "tests/app/cli/cli_fixture.h"

#include <QRegularExpression>

namespace ks::test {
namespace {

using testing::HasSubstr;
using CliUsage = CliFixture;

TEST_F(CliUsage, EveryCommandHasHelpWithAnExampleAndTheManualListsItsOptions) {
    const std::string overview = outputOf({"--help"}).toStdString();
    const std::string manual =
        readFile(sourcePath("docs/programmers/command-line.md")).toStdString();
    for (const QString command :
         {"slice", "import", "info", "export", "trace", "render", "check"}) {
        EXPECT_THAT(overview, HasSubstr("\n  " + command.toStdString() + ' '));
        const QString help = QString::fromUtf8(outputOf({command, "--help"}));
        EXPECT_TRUE(help.contains("\n  kinesprite-cli " + command + ' ')) << help.toStdString();
        for (const auto& option : QRegularExpression("--[a-z-]+").globalMatch(help)) {
            EXPECT_NE(manual.find(option.captured().toStdString()), std::string::npos)
                << option.captured().toStdString();
        }
    }
    EXPECT_EQ(outputOf({"help", "trace"}), outputOf({"trace", "--help"}));
    EXPECT_EQ(outputOf({"--version"}).toStdString(), "kinesprite-cli " KS_VERSION "\n");
}

TEST_F(CliUsage, BadUsageExitsWithTwoAndSaysWhatIsWrong) {
    const std::vector<std::pair<QStringList, QString>> cases{
        {{}, "Usage:"},
        {{"expotr", path}, "no command \"expotr\"; the commands are slice, import"},
        {{"info"}, "FILE is required"},
        {{"info", path, "--yaml"}, "--yaml"},
        {{"trace", path, "walk", "--fps", "fast"}, "--fps needs a number, not \"fast\""},
        {{"trace", path, "walk", "--fps", "nan"}, "--fps needs a number"},
        {{"trace", path, "walk", "--fps", "0"}, "--fps must be more than 0"},
        {{"trace", path, "walk", "--seconds", "1e300"}, "kinesprite-cli trace --help"}};
    for (const auto& [arguments, message] : cases) {
        const ProgramResult result = runCli(arguments);
        expectFailure(result, 2, message);
        EXPECT_EQ(result.output, "");
    }
}

TEST_F(CliUsage, ABadFileExitsWithOneAndIsNamed) {
    save();
    outputOf({"export", path, "-o", pack});
    writeFile(pack, readFile(pack).chopped(1));
    writeFile(folder.filePath("notes.kspack"), "some notes, and no pack");
    writeFile(path, readFile(path).left(100));
    const std::vector<std::pair<QString, QString>> cases{
        {folder.filePath("gone.kinesprite"), "cannot be read"},
        {folder.path(), "this is a folder"},
        {folder.filePath("walk.png"), "this is not a Kinesprite project"},
        {path, "not valid JSON: line 6"},
        {folder.filePath("notes.kspack"), ""},
        {pack, ""}};
    for (const auto& [file, cause] : cases) {
        for (const QStringList& arguments :
             {QStringList{"info", file}, {"check", file}, {"trace", file, "walk"}}) {
            const ProgramResult result = runCli(arguments);
            expectFailure(result, 1, file + ": " + cause);
            EXPECT_EQ(result.output, "");
        }
    }
}

} // namespace
} // namespace ks::test
