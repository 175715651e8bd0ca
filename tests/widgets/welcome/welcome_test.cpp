#include "project/files/files.h"
#include "project/files/project_file.h"
#include "project/queries/skins.h"
#include "project/support/error.h"
#include "tests/support/common/paths.h"
#include "widgets/welcome/samples.h"
#include "widgets/welcome/welcome_page.h"

#include <QAbstractButton>
#include <QFileInfo>
#include <QSignalSpy>
#include <QTest>
#include <gtest/gtest.h>

namespace ks::test {
namespace {

TEST(WelcomePage, EachCardOpensItsSampleWithAllItsArt) {
    WelcomePage page;
    QSignalSpy chosen(&page, &WelcomePage::sampleChosen);
    for (const QString name : {"quickfire", "adventurer", "soldier", "title-screen", "turrets"}) {
        auto* card = page.findChild<QAbstractButton*>("sample-" + name);
        ASSERT_NE(card, nullptr);
        QTest::mouseClick(card, Qt::LeftButton);
        ASSERT_EQ(chosen.size(), 1);
        const QString path = installSample(chosen.takeFirst().first().toString());
        EXPECT_EQ(readFile(path), readFile(samplePath(name)));
        for (const auto& sheet : loadProject(path).sheets) {
            EXPECT_TRUE(QFileInfo(sheet->paths.first()).isWritable());
        }
    }
}

TEST(WelcomePage, TheAdventurerOpensDressedAndFacingTheArtist) {
    const Project project = loadProject(installSample("adventurer"));
    const Appearance appearance = sampleAppearance("adventurer", project);
    EXPECT_EQ(wornSkins(project, appearance.outfit).size(), 4U);
    EXPECT_EQ(appearance.facing, 90);
    for (const auto& skin : project.skins) {
        for (const SkinArt& art : skin->art) {
            EXPECT_TRUE(QFileInfo(art.paths.at(0)).isWritable());
        }
    }
    EXPECT_EQ(sampleAppearance("soldier", project), Appearance());
}

TEST(WelcomePage, AClickOnARecentFileMayReplaceTheList) {
    WelcomePage page;
    page.setRecentFiles({"/art/<b>R&D.kinesprite", "/art/old.kinesprite"});
    QStringList chosen;
    QObject::connect(&page, &WelcomePage::recentFileChosen, &page, [&](const QString& path) {
        chosen << path;
        page.setRecentFiles({path});
    });
    auto* first = page.findChild<QAbstractButton*>("recentFile");
    EXPECT_EQ(first->text(), "<b>R&&D.kinesprite");
    QTest::mouseClick(first, Qt::LeftButton);
    EXPECT_EQ(chosen, QStringList{"/art/<b>R&D.kinesprite"});
    EXPECT_EQ(page.findChildren<QAbstractButton*>("recentFile").size(), 1);
}

TEST(InstallSample, ReusesAnUntouchedCopyAndLeavesAnEditedOneAlone) {
    const QString first = installSample("turrets");
    EXPECT_EQ(installSample("turrets"), first);

    const QString art = QFileInfo(first).path() + "/hero.png";
    writeFile(art, "repainted");
    const QString second = installSample("turrets");
    EXPECT_NE(second, first);
    EXPECT_EQ(readFile(art), "repainted");
    EXPECT_EQ(readFile(QFileInfo(second).path() + "/hero.png"),
              readFile(sourcePath("resources/samples/turrets/hero.png")));
}

TEST(InstallSample, RefusesAnUnknownName) {
    EXPECT_THROW(installSample("covers"), Error);
}

} // namespace
} // namespace ks::test
