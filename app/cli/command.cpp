#include "app/cli/command.h"

#include "project/queries/lookup.h"
#include "project/support/text.h"

#include <cstdio>

namespace ks {
namespace {

void writeLine(const QString& line, std::FILE* stream) {
    const QByteArray bytes = line.toUtf8() + '\n';
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stream);
}

/// `names` are those of the file's clips and animations.
void requireAmong(QStringList names, const QString& name, const QString& path) {
    constexpr int kMostListed = 30;
    if (names.contains(name)) {
        return;
    }
    if (names.size() > kMostListed) {
        names = names.first(kMostListed) << "...";
    }
    throw Error(path, CoreText::tr("no clip or animation is named \"%1\"; it has: %2")
                          .arg(name, names.isEmpty() ? CoreText::tr("none") : names.join(", ")));
}

} // namespace

void printResult(const QString& line) {
    writeLine(line, stdout);
}

void printMessage(const QString& line) {
    // Keeps the order where both streams go to one log.
    std::fflush(stdout);
    writeLine(line, stderr);
}

void printWarnings(const QStringList& warnings) {
    for (const QString& warning : warnings) {
        printMessage(CoreText::tr("warning: %1").arg(warning));
    }
}

std::uint32_t parseSeed(const std::optional<QString>& text) {
    bool isNumber = false;
    const std::uint32_t seed = text.value_or("0").toUInt(&isNumber);
    if (!isNumber) {
        throw UsageError(CoreText::tr("--seed must be a whole number from 0 to 4294967295"));
    }
    return seed;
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
    for (const Playables kind : {Playables::Animations, Playables::Clips}) {
        for (const Playable& playable : playablesOf(file.project, kind)) {
            names.append(playable.name);
        }
    }
    requireAmong(names, name, file.path);
    return findPlayable(file.project, name);
}

void requirePlayable(const LoadedPack& pack, const QString& path, const QString& name) {
    QStringList names;
    for (const ks_kind kind : {KS_KIND_ANIMATION, KS_KIND_CLIP}) {
        for (int index = 0; index < ks_pack_count(pack.pack.get(), kind); ++index) {
            names.append(ks_pack_name(pack.pack.get(), kind, index));
        }
    }
    requireAmong(names, name, path);
}

} // namespace ks
