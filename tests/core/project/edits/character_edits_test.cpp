#include "project/edits/character_edits.h"

#include "project/checks/check.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "tests/support/common/projects.h"

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::ElementsAre;

class CharacterEdits : public testing::Test {
protected:
    std::vector<Id> addClips(const QString& folder, const QStringList& names) {
        std::vector<Id> clips;
        for (const QString& name : names) {
            clips.push_back(addFlipbook(project, nameInFolder(folder, name), 2));
        }
        return clips;
    }

    void make(const QStringList& names) {
        hero = addCharacters(project, addClips("hero", names)).front();
    }

    /// Such as "run=Run speed>10".
    std::vector<std::string> states() const {
        std::vector<std::string> lines;
        for (const CharacterState& state : findCharacter(project, hero)->states) {
            QString line = state.name + '=' + leafOf(nameOf(project, state.plays));
            line += state.on.isEmpty() ? QString() : " on " + state.on;
            for (const InputTest& test : state.when) {
                line += ' ' + test.input + (test.above ? '>' : '<') +
                        QString::number(test.above.value_or(test.below.value_or(0)));
            }
            lines.push_back((state.keepsPhase ? line + " phase" : line).toStdString());
        }
        return lines;
    }

    std::vector<std::string> bridges() const {
        std::vector<std::string> lines;
        for (const Bridge& bridge : findCharacter(project, hero)->bridges) {
            lines.push_back(
                (bridge.from + '>' + bridge.to + '=' + leafOf(nameOf(project, bridge.plays)))
                    .toStdString());
        }
        return lines;
    }

    Project project;
    Id hero = kNoId;
};

TEST_F(CharacterEdits, GuessesAPlatformHero) {
    make({"Double Jump", "Fall", "Hit", "Idle", "Jump", "Run", "Wall Jump"});
    EXPECT_EQ(nameOf(project, hero), "hero");
    EXPECT_THAT(states(),
                ElementsAre("hit=Hit on hurt", "wall=Wall Jump onWall>0",
                            "double jump=Double Jump jumps>1 vy<0", "jump=Jump airborne>0 vy<0",
                            "fall=Fall airborne>0", "run=Run speed>10", "idle=Idle"));
    EXPECT_TRUE(checkProject(project).empty());
}

TEST_F(CharacterEdits, FindsItsWordsAmongOthersInAnyCase) {
    make({"Combat 1h - Slash", "heroIDLE2", "HeroRunning", "walk_cycle", "Wave", "Combat Idle",
          "Crown"});
    EXPECT_THAT(states(), ElementsAre("attack=Combat 1h - Slash on attack", "Wave=Wave on Wave",
                                      "Combat Idle=Combat Idle on Combat Idle",
                                      "Crown=Crown on Crown", "run=HeroRunning speed>100 phase",
                                      "walk=walk_cycle speed>10 phase", "idle=heroIDLE2"));
    EXPECT_TRUE(checkProject(project).empty());
}

TEST_F(CharacterEdits, IgnoresAWordThatAllTheNamesShare) {
    make({"duck_idle", "duck_walk", "duck_jump_attack", "duck_attack", "duck_death"});
    EXPECT_THAT(states(), ElementsAre("die=duck_death dead>0",
                                      "jump attack=duck_jump_attack on attack airborne>0",
                                      "attack=duck_attack on attack", "walk=duck_walk speed>10",
                                      "idle=duck_idle"));
    EXPECT_EQ(findClip(project, findPlayable(project, "hero/duck_death"))->passes, 1);
    EXPECT_EQ(findClip(project, findPlayable(project, "hero/duck_attack"))->passes, 0);
}

TEST_F(CharacterEdits, GuessesBridges) {
    make({"Idle", "Run", "Jump", "Fall", "Land", "Run Stop", "JumpToFall", "Run Start",
          "Swim Start"});
    EXPECT_THAT(bridges(), ElementsAre("fall>idle=Land", "fall>run=Land", "run>idle=Run Stop",
                                       "jump>fall=JumpToFall", ">run=Run Start"));
    EXPECT_EQ(states().front(), "Swim Start=Swim Start on Swim Start");
    EXPECT_TRUE(checkProject(project).empty());
}

TEST_F(CharacterEdits, SomethingAlwaysShowsAtRest) {
    make({"Hit", "Flying", "Land"});
    EXPECT_THAT(states(), ElementsAre("hit=Hit on hurt", "Land=Land on Land", "walk=Flying"));
}

TEST_F(CharacterEdits, MakesOneForEachHeroOfACast) {
    std::vector<Id> all = addClips("cast/Monk", {"Idle", "Run"});
    std::ranges::copy(addClips("cast/Thief", {"Idle", "Hit"}), std::back_inserter(all));
    EXPECT_TRUE(suggestsCharacter(project, all));
    const std::vector<Id> made = addCharacters(project, all);
    ASSERT_EQ(made.size(), 2U);
    EXPECT_EQ(nameOf(project, made[1]), "cast/Thief");
    EXPECT_FALSE(suggestsCharacter(project, all));
    EXPECT_FALSE(suggestsCharacter(project, addClips("things", {"Idle", "Open"})));
}

TEST_F(CharacterEdits, RefusesMoreClipsThanThereCanBeStates) {
    QStringList names;
    for (int number = 0; number <= 64; ++number) {
        names << "pose" + QString::number(number);
    }
    EXPECT_THROW(make(names), Error);
}

TEST_F(CharacterEdits, ANewStateFindsItsRank) {
    make({"Idle", "Run", "Hit"});
    const std::vector<Id> more = addClips("hero", {"Jump", "Dance"});
    EXPECT_EQ(addState(project, hero, more[0]), 1);
    EXPECT_EQ(addState(project, hero, more[1], 0), 0);
    addState(project, hero, more[1]);
    EXPECT_THAT(states(),
                ElementsAre("Dance=Dance on Dance", "hit=Hit on hurt", "Dance_2=Dance on Dance",
                            "jump=Jump airborne>0", "run=Run speed>10", "idle=Idle"));
    EXPECT_THROW(addState(project, hero, hero), Error);
}

TEST_F(CharacterEdits, BridgesFollowTheirStates) {
    make({"Idle", "Run", "Fall", "Land"});
    Character& character = editCharacter(project, hero);
    renameState(character, 0, " drop ");
    EXPECT_THAT(bridges(), ElementsAre("drop>idle=Land", "drop>run=Land"));
    EXPECT_THROW(renameState(character, 0, "idle"), Error);
    EXPECT_THROW(renameState(character, 0, " "), Error);
    removeState(character, 1);
    EXPECT_THAT(bridges(), ElementsAre("drop>idle=Land"));
}

} // namespace
} // namespace ks::test
