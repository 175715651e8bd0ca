#include "compile/preview.h"
#include "project/checks/check.h"
#include "project/files/project_file.h"
#include "project/support/error.h"
#include "render/stage.h"
#include "tests/fuzz/targets/frozen_seeds.h"
#include "tests/fuzz/targets/fuzz_targets.h"
#include "tests/support/common/projects.h"
#include "tests/support/common/random_cast.h"

#include <QTemporaryDir>

#include <algorithm>

namespace ks::fuzz {
namespace {

std::optional<Project> projectIn(const QByteArray& bytes) {
    static const QTemporaryDir kEmptyFolder;
    try {
        return projectFromJson(bytes, kEmptyFolder.filePath("fuzz.kinesprite"));
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// The editor previews a project with errors too, and only then may that be refused.
void previewLastAnimation(const Project& project, bool hasErrors) {
    try {
        const Preview preview = compilePreview(project, {});
        if (!hasErrors && !project.animations.empty()) {
            Stage stage(preview.pack, project.characters.empty() ? project.animations.back()->name
                                                                 : project.characters.back()->name);
            stage.advanceTo(milliseconds(1));
            stage.actors();
        }
    } catch (const Error& error) {
        require(hasErrors, error.what());
    }
}

bool readCheckAndCompile(const QByteArray& input) {
    const std::optional<Project> project = projectIn(input);
    if (!project) {
        return false;
    }
    require(projectIn(projectToJson(*project, {})) == project, "saving changes nothing");
    const std::vector<Problem> problems = checkProject(*project);
    previewLastAnimation(
        *project, std::ranges::count(problems, Problem::Severity::Error, &Problem::severity) > 0);
    return true;
}

QByteArrayList projectSeeds() {
    QByteArrayList seeds;
    for (std::uint32_t seed = 1; seed <= 24; ++seed) {
        seeds << projectToJson(seed <= 16 ? test::randomProject(seed) : test::randomCast(seed), {});
    }
    for (const char* project : kFrozenProjects) {
        seeds << frozenFile(QStringLiteral("v2/%1/%1.kinesprite").arg(project));
    }
    Project linked;
    const Id clip = test::addFlipbook(linked, "walk", 2);
    Sheet& sheet = linked.sheets[0].edit();
    sheet.paths = QStringList{"art/a.png", "C:\\art\\b.png"};
    sheet.key = qRgb(255, 0, 255);
    sheet.layers = sheet.seenTags = QStringList{"body"};
    sheet.artDigest = sheet.frames[0].fingerprint = 0xabc;
    sheet.slicing.keepsEmpty = sheet.frames[1].missing = true;
    linked.atlas.padding = 2;
    linked.skins.emplace_back(Skin{.id = linked.takeId(), .name = "pale", .colors = {{1, 2}}});
    linked.exportTargets = {{"gif", "walk.gif", true, RenderSettings{clip, 2.5, 12.5, 1, 2, 3}}};
    linked.nextId += 5;
    return seeds
           << projectToJson(linked, {})
           << R"({"format":"kinesprite","sheets":[{"id":1,"paths":["a"],"frames":[{"id":2,"rect":[0,0,1,1]}]},)"
              R"({"id":1,"paths":["a"],"frames":[{"id":2,"rect":[0,0,1,1]}]}],"clips":[)"
              R"({"name":"c","id":3,"steps":[{"frame":"a_0"},{"frame":"gone"}]},)"
              R"({"name":"d","id":3,"steps":[{"frame":2}]}]})"
           << R"({"format":"kinesprite","sheets":[{"paths":["a"],"frames":[{"rect":[0,0,1,1]}]}],)"
              R"("clips":[{"name":"c","steps":[{"frame":"a_0","duration":"3f"}]}]})";
}

} // namespace

Target projectTarget() {
    return {"project", readCheckAndCompile, projectSeeds};
}

} // namespace ks::fuzz
