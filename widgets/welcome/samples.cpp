#include "widgets/welcome/samples.h"

#include "project/files/files.h"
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

/// Whether writing the file would lose nothing.
bool isAbsentOrSame(const OutputFile& file) {
    QFile existing(file.path);
    return !existing.exists() ||
           (existing.size() == file.bytes.size() && existing.open(QIODevice::ReadOnly) &&
            existing.readAll() == file.bytes);
}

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
    for (int copy = 1;; ++copy) {
        const QDir folder(home + "/samples/" +
                          (copy == 1 ? name : name + '-' + QString::number(copy)));
        std::vector<OutputFile> files;
        for (const QString& file : builtIn.entryList(QDir::Files)) {
            files.push_back({folder.filePath(file), readFile(builtIn.filePath(file))});
        }
        if (std::ranges::all_of(files, isAbsentOrSame)) {
            std::erase_if(files,
                          [](const OutputFile& file) { return QFileInfo::exists(file.path); });
            writeFiles(files);
            return folder.filePath(projectFile);
        }
    }
}

QStringList installTutorialArt() {
    const QDir folder = QFileInfo(installSample("quickfire")).dir();
    return {folder.filePath("explosion.png"), folder.filePath("plane.png")};
}

} // namespace ks
