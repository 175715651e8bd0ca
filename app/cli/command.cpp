#include "app/cli/command.h"

#include "app/cli/console.h"
#include "project/queries/lookup.h"
#include "project/support/name_lists.h"
#include "project/support/text.h"

#include <cstdio>

namespace ks {
namespace {

/// `names` are those of all that the file can play.
void requireAmong(const QStringList& names, const QString& name, const QString& path) {
    if (!names.contains(name)) {
        throw Error(path,
                    CoreText::tr("no clip, animation or character is named \"%1\"; it has: %2")
                        .arg(name, listOfChoices(names)));
    }
}

} // namespace

void printResult(const QString& line) {
    writeToConsole(line + '\n', stdout);
}

void printMessage(const QString& line) {
    // Keeps the order where both streams go to one log.
    std::fflush(stdout);
    writeToConsole(line + '\n', stderr);
}

void printWarnings(const QStringList& warnings) {
    for (const QString& warning : warnings) {
        printMessage(CoreText::tr("warning: %1").arg(warning));
    }
}

OpenedFile openInput(const QString& path) {
    OpenedFile file = openFile(path);
    printWarnings(file.warnings);
    return file;
}

void requireArt(const OpenedFile& file) {
    for (const auto& sheet : file.project.sheets) {
        if (const QString error = file.art.value(sheet->id).error; !error.isEmpty()) {
            throw Error(error);
        }
    }
}

Id requirePlayable(const OpenedFile& file, const QString& name) {
    QStringList names;
    for (const Playables kind : {Playables::Characters, Playables::Animations, Playables::Clips}) {
        for (const Playable& playable : playablesOf(file.project, kind)) {
            names.append(playable.name);
        }
    }
    requireAmong(names, name, file.path);
    return findPlayable(file.project, name);
}

void requirePlayable(const LoadedPack& pack, const QString& path, const QString& name) {
    requireAmong(namesInPack(pack, KS_KIND_CHARACTER) + namesInPack(pack, KS_KIND_ANIMATION) +
                     namesInPack(pack, KS_KIND_CLIP),
                 name, path);
}

void requireSkins(const QStringList& skins, const QStringList& worn, const QString& path) {
    for (const QString& name : worn) {
        if (!skins.contains(name)) {
            throw Error(path, CoreText::tr("no skin is named \"%1\"; it has: %2")
                                  .arg(name, listOfChoices(skins)));
        }
    }
}

QStringList namesInPack(const LoadedPack& pack, ks_kind kind) {
    QStringList names;
    for (int index = 0; index < ks_pack_count(pack.pack.get(), kind); ++index) {
        names.append(ks_pack_name(pack.pack.get(), kind, index));
    }
    return names;
}

} // namespace ks
