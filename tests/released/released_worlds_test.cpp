#include "tests/released/frozen_files.h"
#include "tests/released/frozen_json.h"
#include "tests/support/common/programs.h"
#include "tests/support/sequel/sequel.h"

#include <QTemporaryDir>

#include <array>
#include <functional>
#include <set>
#include <tuple>

namespace ks::test {
namespace {

/// A world's name joins those of its projects with "+", oldest pack first.
class FrozenWorld {
public:
    /// Such as "v2" and "quickfire".
    FrozenWorld(QString version, QString name)
        : m_version(std::move(version)), m_name(std::move(name)) {}

    Json sequel() const { return parsedLines(bytesOfFile(path("jsonl"))); }

    void expectGoesOn(const std::function<QString(const FrozenFiles&)>& packOf) const {
        std::vector<kinesprite::Pack> packs;
        for (const QString& project : m_name.split('+')) {
            const QByteArray bytes = bytesOfFile(packOf(FrozenFiles(m_version + '/' + project)));
            packs.emplace_back(bytes.constData(), static_cast<std::size_t>(bytes.size()));
        }
        kinesprite::World world = worldOf(packs);
        const QByteArray saved = bytesOfFile(path("world"));
        const char* reason = "";
        ASSERT_EQ(world.restore(std::vector<std::uint8_t>(saved.begin(), saved.end()), &reason),
                  KS_OK)
            << reason;
        expectHolds(parsedLines(QByteArray::fromStdString(playSequel(world, packs))), sequel(),
                    m_name.toStdString());
    }

private:
    QString path(const QString& suffix) const {
        return sourcePath(QStringLiteral("tests/released/fixtures/%1/worlds/%2.%3")
                              .arg(m_version, m_name, suffix));
    }

    QString m_version;
    QString m_name;
};

constexpr std::array kWorldsOfRelease2{"adventurer",   "quickfire",  "medium",
                                       "every-effect", "every-role", "every-effect+every-role"};

class ReleasedWorlds : public testing::TestWithParam<std::tuple<const char*, const char*>> {
protected:
    FrozenWorld frozen{std::get<0>(GetParam()), std::get<1>(GetParam())};
};

TEST_P(ReleasedWorlds, GoOnAsTheyDid) {
    frozen.expectGoesOn([](const FrozenFiles& files) { return files.pack; });
}

// A game's update brings packs that a later release has exported, and its players keep their saves.
TEST_P(ReleasedWorlds, GoOnTheSameWithPacksExportedToday) {
    const QTemporaryDir scratch;
    frozen.expectGoesOn([&](const FrozenFiles& files) {
        QString pack = scratch.filePath("today.kspack");
        // Other pages make it another pack, so that everything is looked up by name.
        const ProgramResult result =
            runCli({"export", files.project, "--padding", "3", "-o", pack});
        EXPECT_EQ(result.exitCode, 0) << qPrintable(result.messages);
        return pack;
    });
}

INSTANTIATE_TEST_SUITE_P(Release2, ReleasedWorlds,
                         testing::Combine(testing::Values("v2"),
                                          testing::ValuesIn(kWorldsOfRelease2)));

TEST(FrozenWorlds, WereSavedInMidScene) {
    std::set<std::string> found;
    for (const char* name : kWorldsOfRelease2) {
        const Json saved = FrozenWorld("v2", name).sequel().at(0);
        EXPECT_GT(saved["time"], 0) << name;
        EXPECT_GT(saved["pieces"], 0) << name;
        for (const Json& actor : saved["actors"]) {
            for (const auto& entry : actor.items()) {
                found.insert(entry.key());
            }
        }
    }
    for (const char* wanted : {"attached", "released", "character", "bridging", "skins", "facing",
                               "flash", "blend", "moved", "layer0", "layer3"}) {
        EXPECT_TRUE(found.contains(wanted)) << wanted;
    }
}

} // namespace
} // namespace ks::test
