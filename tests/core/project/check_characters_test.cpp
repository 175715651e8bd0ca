#include "project/checks/check.h"
#include "tests/support/common/projects.h"

#include <gmock/gmock.h>

namespace ks::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class CheckCharacters : public testing::Test {
protected:
    CharacterState state(const QString& name, std::vector<InputTest> when = {},
                         const QString& on = {}) const {
        return {name, clip, std::move(when), on};
    }

    /// Each as "state: message", after an exclamation mark for an error.
    std::vector<std::string> check(std::vector<CharacterState> states,
                                   std::vector<Bridge> bridges = {}) const {
        Project checked = project;
        checked.characters.emplace_back(
            Character{hero, "hero", std::move(states), std::move(bridges)});
        std::vector<std::string> lines;
        for (const Problem& problem : checkProject(checked)) {
            EXPECT_EQ(problem.subject, hero);
            lines.push_back((problem.severity == Problem::Severity::Error ? "!" : "") +
                            std::to_string(problem.state) + ": " + problem.message.toStdString());
        }
        return lines;
    }

    Project project;
    const Id clip = addFlipbook(project, "pose", 2);
    const Id hero = project.takeId();
};

TEST_F(CheckCharacters, NothingShowsBelowAStateThatIsAlwaysActive) {
    EXPECT_THAT(check({state("idle"), state("hit", {}, "hurt")}),
                ElementsAre("1: In \"hero\", the state \"hit\" can never show, because \"idle\" is "
                            "above it and always active."));
    EXPECT_THAT(check({state("hit", {}, "hurt"), state("idle")}), IsEmpty());
}

TEST_F(CheckCharacters, FindsAnEndlessAnimationThatShouldPlayOnce) {
    const Id endless = addTree(project, "spin", node(ClipNode{clip}));
    EXPECT_THAT(
        check({{"hit", endless, {}, "hurt"}, {"idle", endless}}, {{"hit", "idle", endless}}),
        ElementsAre(HasSubstr("state \"hit\" never ends"),
                    HasSubstr("bridge \"spin\" goes on for ever")));
}

TEST_F(CheckCharacters, FindsTestsThatContradictEachOther) {
    EXPECT_THAT(check({state("odd", {{"speed", 5}, {"speed", {}, 5}}), state("idle")}),
                ElementsAre(HasSubstr("contradict")));
    EXPECT_THAT(check({state("narrow", {{"speed", 5, 5.001}}), state("idle")}), IsEmpty());
}

TEST_F(CheckCharacters, FindsAStateThatAHigherOneCovers) {
    const CharacterState walk = state("walk", {{"speed", 10}});
    const CharacterState run = state("run", {{"speed", 100}});
    EXPECT_THAT(check({walk, run, state("idle")}), ElementsAre(HasSubstr("\"walk\" is above it")));
    EXPECT_THAT(check({run, walk, state("idle")}), IsEmpty());
    EXPECT_THAT(check({state("a", {}, "go"), state("b", {{"speed", 1}}, "go"),
                       state("c", {}, "stop"), state("idle")}),
                ElementsAre(HasSubstr("state \"b\" can never show")));
}

TEST_F(CheckCharacters, FindsAStateThatSeveralCoverTogether) {
    const CharacterState up = state("up", {{"air", 0}, {"vy", {}, 0}});
    const CharacterState apex = state("apex", {{"air", 0}});
    EXPECT_THAT(check({up, state("down", {{"vy", -1}}), apex, state("idle")}),
                ElementsAre(HasSubstr(
                    "2: In \"hero\", the state \"apex\" can never show, because one of")));
    // Both bounds are strict, so exactly 0 is left.
    EXPECT_THAT(check({up, state("down", {{"vy", 0}}), apex, state("idle")}), IsEmpty());
}

TEST_F(CheckCharacters, BrokenLinksAndRepeatedNamesAreErrors) {
    project.brokenLinks[900] = "gone";
    EXPECT_THAT(
        check({{"a", 900, {}, "a"}, {"b", kNoId, {}, "b"}, {"c", hero, {}, "c"}, state("a")},
              {{"a", "b", 900}}),
        ElementsAre(testing::AllOf(HasSubstr("!0: "), HasSubstr("\"gone\"")), HasSubstr("!1: "),
                    HasSubstr("plays the character"), HasSubstr("!3: In \"hero\", two states"),
                    HasSubstr("!1: In \"hero\", a bridge has nothing to play")));
}

TEST_F(CheckCharacters, SomethingMustShowAtRest) {
    EXPECT_THAT(check({}), ElementsAre("-1: Character \"hero\" has no states."));
    EXPECT_THAT(check({state("run", {{"speed", 0}})}), ElementsAre(HasSubstr("active at rest")));
    EXPECT_THAT(check({state("idle", {{"speed", {}, 1}})}), IsEmpty());
}

TEST_F(CheckCharacters, FindsBridgesThatCanNeverPlay) {
    const std::vector states{state("run", {{"speed", 10}}), state("idle")};
    EXPECT_THAT(check(states, {{"run", "idle", clip}, {{}, {}, clip}}), IsEmpty());
    EXPECT_THAT(check(states, {{"swim", {}, clip}}),
                ElementsAre(HasSubstr("no state is named \"swim\"")));
    EXPECT_THAT(check(states, {{"run", "run", clip}}), ElementsAre(HasSubstr("does not lead")));
    EXPECT_THAT(check(states, {{"run", {}, clip}, {"run", "idle", clip}}),
                ElementsAre(HasSubstr("another one is chosen")));
    EXPECT_THAT(check({state("idle"), state("late")}, {{{}, "late", clip}}),
                ElementsAre(HasSubstr("always active"), HasSubstr("can never play")));
}

} // namespace
} // namespace ks::test
