#pragma once

#include "project/checks/check.h"
#include "project/queries/lookup.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/projects.h"

#include <gmock/gmock.h>

namespace ks::test {

/// The character "Hero/hero" plays "Hero/idle" and "Hero/walk". The walk has three steps in two
/// facings, each from a sheet of its own. The skin "shirt" has art for all three sheets.
class CastFixture : public testing::Test {
protected:
    CastFixture() {
        Clip clip{.id = walk, .name = "Hero/walk", .facings = {270, 90}};
        for (std::size_t step = 0; step < up.size(); ++step) {
            clip.steps.push_back({.frame = up[step], .otherFrames = {down[step]}});
        }
        project.clips.emplace_back(clip);
        Skin skin{.id = shirt, .name = "shirt", .slot = "shirt"};
        for (auto& sheet : project.sheets) {
            sheet.edit().paths = QStringList{'/' + sheet->name + ".png"};
            skin.art.push_back({project.takeId(), sheet->id, {"/shirt/" + sheet->name + ".png"}});
        }
        project.skins.emplace_back(skin);
        project.slotOrder = QStringList{"shirt", "body"};
        project.characters.emplace_back(Character{hero,
                                                  "Hero/hero",
                                                  {{"walk", walk, {{"speed", 10}}}, {"idle", idle}},
                                                  {{"walk", "idle", idle}, {"idle", "", idle}}});
    }

    std::vector<std::string> problems(const ArtLibrary& art = {}) const {
        std::vector<std::string> messages;
        for (const Problem& problem : checkProject(project, art)) {
            messages.push_back(problem.message.toStdString());
        }
        return messages;
    }

    Id sheetOf(Id frame) const { return findSheetOfFrame(project, frame)->id; }

    Project project;
    const Id idle = addFlipbook(project, "Hero/idle", 2);
    const std::vector<Id> up = addGridSheet(project, "Hero/up", 3);
    const std::vector<Id> down = addGridSheet(project, "Hero/down", 3);
    const Id walk = project.takeId();
    const Id shirt = project.takeId();
    const Id hero = project.takeId();
};

} // namespace ks::test
