#include "project/checks/check.h"
#include "project/edits/library_edits.h"
#include "project/files/project_file.h"
#include "project/queries/links.h"
#include "project/queries/lookup.h"
#include "tests/support/common/projects.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

using testing::HasSubstr;

/// Two branches add things to one project, and a merge keeps the lines of both.
class Merge : public testing::Test {
protected:
    Merge() { addFlipbook(base, "knight", 2); }

    /// A sheet and a clip named "Idle", and an animation named `who` that plays it.
    Project branch(const QString& who, int frames, bool animatesFirst = false) const {
        Project project = base;
        if (animatesFirst) {
            addTree(project, who + " fades", node(BlinkNode{}));
        }
        const Id clip = addFlipbook(project, "Idle", frames);
        project.sheets.back().edit().paths = QStringList{'/' + who + ".png"};
        addTree(project, who, node(ClipNode{clip}));
        return project;
    }

    Project merged(const std::vector<Project>& branches) {
        using Json = nlohmann::json;
        const auto jsonOf = [](const Project& project) {
            return Json::parse(projectToJson(project, {}).toStdString());
        };
        const Json common = jsonOf(base);
        Json all = common;
        for (const Project& project : branches) {
            const Json own = jsonOf(project);
            for (const char* list : {"sheets", "clips", "animations"}) {
                all[list].insert(all[list].end(), own[list].begin() + std::ssize(common[list]),
                                 own[list].end());
            }
        }
        warnings.clear();
        return projectFromJson(QByteArray::fromStdString(all.dump()), "game.kinesprite", &warnings);
    }

    static void expectOwnArt(const Project& project, const QString& who) {
        const Clip& clip =
            *findClip(project, linkOf(findAnimation(project, findPlayable(project, who))->root));
        const Sheet& sheet =
            *findSheet(project, findSheetOfFrame(project, clip.steps.at(0).frame)->id);
        EXPECT_EQ(sheet.paths[0], '/' + who + ".png");
        EXPECT_EQ(frameIds(clip), frameIds(sheet)) << qPrintable(who);
    }

    Project base;
    QStringList warnings;
};

TEST_F(Merge, EachLinkStaysOnItsOwnSidesArt) {
    for (int ours = 1; ours <= 5; ++ours) {
        for (int theirs = 1; theirs <= 5; ++theirs) {
            for (const bool animatesFirst : {false, true}) {
                SCOPED_TRACE(
                    qPrintable(QString("%1 %2 %3").arg(ours).arg(theirs).arg(animatesFirst)));
                const Project project =
                    merged({branch("frog", ours, animatesFirst), branch("pig", theirs)});
                // Then the pig's animation could as well be the frog's second.
                const bool idsMeet = theirs == ours + (animatesFirst ? 4 : 2);
                EXPECT_EQ(warnings.size(), idsMeet ? 1 : 0);
                for (const Project& read :
                     {project, projectFromJson(projectToJson(project, {}), {})}) {
                    expectOwnArt(read, "frog");
                    expectOwnArt(read, "pig");
                }
            }
        }
    }
}

TEST_F(Merge, ThreeSidesStayApart) {
    const Project project = merged({branch("frog", 2), branch("pig", 3), branch("cat", 2)});
    for (const char* who : {"frog", "pig", "cat"}) {
        expectOwnArt(project, who);
    }
}

TEST_F(Merge, ALinkThatBelongsToNeitherSideGivesAWarning) {
    const Id old = addTree(base, "old", node(ClipNode{}));
    const Project ours = branch("frog", 2);
    const Project theirs = branch("pig", 2);
    base.brokenLinks[999] = "Idle";
    editAnimation(base, old).root.data = ClipNode{999};
    merged({ours, theirs});
    EXPECT_THAT(warnings.join('\n').toStdString(),
                HasSubstr("both sides of a merge added \"Idle\""));
}

TEST_F(Merge, ABrokenLinkKeepsItsNameAndMendsWhenSomethingGetsThatName) {
    const Id knight = base.clips[0]->id;
    addTree(base, "charge", node(ClipNode{knight}));
    const QByteArray text = projectToJson(base, {})
                                .replace(R"("clip": "knight")", R"("clip": "gallop")")
                                .replace(R"("frame": "knight_1")", R"("frame": "hoof")");
    Project project = projectFromJson(text, {});
    EXPECT_EQ(projectToJson(project, {}), text);
    const std::vector<Problem> problems = checkProject(project);
    ASSERT_EQ(problems.size(), 2);
    EXPECT_THAT(problems[0].message.toStdString(), HasSubstr("\"hoof\""));
    EXPECT_THAT(problems[1].message.toStdString(), HasSubstr("\"gallop\""));
    renameItem(project, knight, "gallop");
    mendBrokenLinks(project);
    EXPECT_EQ(linkOf(project.animations[0]->root), knight);
}

} // namespace
} // namespace ks::test
