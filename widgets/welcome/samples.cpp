#include "widgets/welcome/samples.h"

#include "project/files/file_copies.h"
#include "project/support/error.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace ks {
namespace {

struct SampleTexts {
    Q_DECLARE_TR_FUNCTIONS(Samples)
};

} // namespace

std::vector<Sample> builtInSamples() {
    return {{"quickfire", SampleTexts::tr("Quickfire"),
             SampleTexts::tr("An explosion rides a plane, and a whole dogfight on curved paths.")},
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
    const QString home = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    const QString folder =
        copyWithoutReplacing(filesBelow(builtIn.path()), builtIn.path(), home + "/samples/" + name);
    return QDir(folder).filePath(projectFile);
}

QStringList installTutorialArt() {
    const QDir folder = QFileInfo(installSample("quickfire")).dir();
    return {folder.filePath("explosion.png"), folder.filePath("plane.png")};
}

} // namespace ks
