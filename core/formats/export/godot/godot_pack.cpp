#include "formats/export/encoders.h"
#include "formats/export/godot/godot_project.h"
#include "project/queries/cues.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <QDir>

namespace ks {
namespace {

/// Into the folder in which the add-on looks for a pack's sounds.
void copySoundsBesidePack(const ExportJob& job, ExportOutput& output) {
    const QDir folder(withEnding(job.target.path, "-sounds"));
    QHash<QString, QString> pathsByName;
    QStringList namesakes;
    QStringList onlyNamed;
    for (const Cue& cue : job.project.cues) {
        const QString name = soundName(cue.sound);
        if (pathsByName.contains(name)) {
            if (pathsByName[name] != cue.sound) {
                namesakes.append(cue.sound);
            }
            continue;
        }
        pathsByName.insert(name, cue.sound);
        if (QDir::isAbsolutePath(cue.sound)) {
            OutputFile copy{folder.filePath(name), readFile(cue.sound)};
            if (!isSameFile(copy.path, cue.sound)) {
                output.copies.push_back(std::move(copy));
            }
        } else if (!name.isEmpty() && !folder.exists(name)) {
            onlyNamed.append(name);
        }
    }
    namesakes.removeDuplicates();
    noteNames(output.notes,
              CoreText::tr("Not copied, because another sound has the same file name: %1."),
              namesakes);
    noteNames(output.notes,
              CoreText::tr("A pack holds only the names of its sounds (%1). Put those files in a "
                           "folder beside it that has its name, followed by \"-sounds\"."),
              onlyNamed);
}

} // namespace

ExportOutput exportGodotPack(const ExportJob& job) {
    if (!job.target.path.endsWith(".kspack", Qt::CaseInsensitive)) {
        throw Error(job.target.path,
                    CoreText::tr("Godot loads a pack only if its name ends with .kspack"));
    }
    // It throws unless the pack would land in one.
    godotProjectOf(job.target);
    ExportOutput output = exportPack(job);
    copySoundsBesidePack(job, output);
    return output;
}

} // namespace ks
