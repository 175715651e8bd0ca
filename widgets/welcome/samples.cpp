#include "widgets/welcome/samples.h"

#include "project/files/file_copies.h"
#include "project/queries/skins.h"
#include "project/support/error.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include <algorithm>

namespace ks {
namespace {

struct SampleTexts {
    Q_DECLARE_TR_FUNCTIONS(Samples)
};

QString samplesFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/samples";
}

} // namespace

std::vector<Sample> builtInSamples() {
    return {{"quickfire", SampleTexts::tr("Quickfire"),
             SampleTexts::tr("An explosion rides a plane, and a whole dogfight on curved paths.")},
            {"adventurer",
             SampleTexts::tr("Adventurer"),
             SampleTexts::tr("Four facings, clothes, a palette swap and a character to try."),
             {"shirt/Red", "cape/Teal", "hat/Feather", "weapon/Sword"},
             90},
            {"soldier", SampleTexts::tr("Soldier"),
             SampleTexts::tr("One gun arm on thirty poses, with sockets, hitboxes and footsteps.")},
            {"title-screen", SampleTexts::tr("Title screen"),
             SampleTexts::tr("Paths, blinks and spins, composed on the timeline.")},
            {"turrets", SampleTexts::tr("Turrets"),
             SampleTexts::tr("A looping bullet, and frames that the game picks.")}};
}

QString installSample(const QString& name) {
    const QDir builtIn(":/samples/" + name);
    const QString projectFile = name + ".kinesprite";
    if (!builtIn.exists(projectFile)) {
        throw Error(name, SampleTexts::tr("there is no such sample"));
    }

    const QString folder = copyWithoutReplacing(filesBelow(builtIn.path()), builtIn.path(),
                                                samplesFolder() + '/' + name);
    return QDir(folder).filePath(projectFile);
}

Appearance sampleAppearance(const QString& name, const Project& project) {
    const std::vector<Sample> samples = builtInSamples();
    const auto sample = std::ranges::find(samples, name, &Sample::name);
    if (sample == samples.end()) {
        return {};
    }
    Appearance appearance{.facing = sample->facing};
    for (const QString& worn : sample->outfit) {
        if (const Skin* skin = findSkin(project, worn)) {
            appearance.outfit.push_back(skin->id);
        }
    }
    return appearance;
}

QStringList installTutorialArt() {
    const QDir folder = QFileInfo(installSample("quickfire")).dir();
    return {folder.filePath("explosion.png"), folder.filePath("plane.png")};
}

QStringList installHeroTutorialArt() {
    const QDir builtIn(":/samples/adventurer");
    QStringList files;
    for (const char* part : {"body", "cape", "hat", "shirt", "weapon"}) {
        files += filesBelow(builtIn.filePath(part));
    }
    return {copyWithoutReplacing(files, builtIn.path(), samplesFolder() + "/hero")};
}

} // namespace ks
