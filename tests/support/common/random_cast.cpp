#include "tests/support/common/random_cast.h"

#include "project/queries/lookup.h"

namespace ks::test {
namespace {

void addRandomFacings(Clip& clip, Random& random, const std::vector<Id>& frames) {
    const std::array<std::vector<double>, 5> sets{
        {{}, {180}, {270, 180, 90, 0}, {-90, 0, 90}, {12.5, 100.1}}};
    clip.facings = random.pick(sets);
    clip.mirrors = random.oneIn(2);
    for (Step& step : clip.steps) {
        while (step.otherFrames.size() + 1 < clip.facings.size()) {
            step.otherFrames.push_back(random.pick(frames));
        }
    }
}

Skin randomSkin(Project& project, Random& random) {
    Skin skin{project.takeId(), QStringLiteral("skin%1").arg(project.skins.size()),
              random.pick(project.slotOrder)};
    for (const auto& sheet : project.sheets) {
        if (skin.art.empty() || !random.oneIn(3)) {
            skin.art.push_back({project.takeId(), sheet->id, {}, QStringList{"other"}});
        }
    }
    return skin;
}

Character randomCharacter(Project& project, Random& random) {
    const std::vector<Playable> playables = playablesOf(project, Playables::Linkable);
    Character character{project.takeId(),
                        QStringLiteral("character%1").arg(project.characters.size())};
    for (int left = random.between(2, 6); left > 0; --left) {
        CharacterState state{QStringLiteral("state%1").arg(left), random.pick(playables).id};
        state.keepsPhase = random.oneIn(2);
        if (left > 1 && random.oneIn(3)) {
            state.on = random.oneIn(2) ? "hurt" : "attack";
        }
        // The last state is usually the one to fall back on.
        while ((left > 1 && state.on.isEmpty() && state.when.empty()) || random.oneIn(6)) {
            InputTest& test = state.when.emplace_back(InputTest{random.oneIn(2) ? "a" : "b"});
            std::optional<double>& bound = random.oneIn(3) ? test.below : test.above;
            bound = random.between(1, 2);
        }
        character.states.push_back(std::move(state));
    }
    const auto anyState = [&] {
        return random.oneIn(3) ? QString() : random.pick(character.states).name;
    };
    for (int left = random.between(0, 3); left > 0; --left) {
        character.bridges.push_back({anyState(), anyState(), random.pick(playables).id});
    }
    return character;
}

} // namespace

Project randomCast(std::uint32_t seed) {
    Project project = randomProject(seed);
    Random random(~seed);
    std::vector<Id> frames;
    for (const auto& sheet : project.sheets) {
        std::ranges::copy(frameIds(*sheet), std::back_inserter(frames));
    }
    for (auto& clip : project.clips) {
        addRandomFacings(clip.edit(), random, frames);
    }
    project.slotOrder = QStringList{"cape", "body", "shirt"};
    for (int left = random.between(2, 5); left > 0; --left) {
        project.skins.emplace_back(randomSkin(project, random));
    }
    for (int left = random.between(1, 2); left > 0; --left) {
        project.characters.emplace_back(randomCharacter(project, random));
    }
    return project;
}

} // namespace ks::test
