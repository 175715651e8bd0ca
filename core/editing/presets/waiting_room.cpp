#include "editing/presets/waiting_room.h"

#include "project/files/file_copies.h"

#include <QCryptographicHash>
#include <QStandardPaths>

namespace ks {
namespace {

/// It holds a folder for each sheet or sound, named after the content.
QString waitingRoom() {
    return absolutePath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) +
                        "/preset-files");
}

/// The files keep their places relative to each other, as an atlas and its pages must.
FolderMove copyToWaitingRoom(QStringList files) {
    files.removeDuplicates();
    QString from = QFileInfo(files.front()).path();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString& file : files) {
        hash.addData(QFileInfo(file).fileName().toUtf8());
        hash.addData(readFile(file));
        while (!from.isEmpty() && !file.startsWith(from + '/')) {
            from = from.section('/', 0, -2);
        }
    }
    const QString folder = waitingRoom() + '/' + hash.result().toHex().left(16);
    return {from, copyWithoutReplacing(files, from + '/', folder)};
}

} // namespace

void linkToWaitingRoom(Project& project, const ArtLibrary& art) {
    for (Shared<Sheet>& sheet : project.sheets) {
        if (!sheet->paths.isEmpty()) {
            copyToWaitingRoom(sheet->paths + art.value(sheet->id).files).applyTo(sheet);
            // Numbered files of other sheets may come to lie beside it.
            sheet.edit().wholeSequence = false;
        }
    }
    for (Cue& cue : project.cues) {
        if (!cue.sound.isEmpty()) {
            cue.sound = copyToWaitingRoom({cue.sound}).moved(cue.sound);
        }
    }
}

std::vector<FolderMove> fetchFromWaitingRoom(const Project& project, const QString& projectFile) {
    const QString room = waitingRoom() + '/';
    QStringList folders;
    const auto note = [&](const QString& file) {
        if (file.startsWith(room) && QFileInfo::exists(file)) {
            folders << room + file.mid(room.size()).section('/', 0, 0);
        }
    };
    for (const auto& sheet : project.sheets) {
        note(sheet->paths.value(0));
    }
    for (const Cue& cue : project.cues) {
        note(cue.sound);
    }
    folders.removeDuplicates();
    const QString effects = absolutePath(QFileInfo(projectFile).dir().filePath("effects"));
    std::vector<FolderMove> moves;
    for (const QString& folder : folders) {
        moves.push_back({folder, copyWithoutReplacing(filesBelow(folder), folder, effects)});
    }
    return moves;
}

} // namespace ks
