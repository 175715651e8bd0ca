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

QString playableNames(const Project& project) {
    constexpr int kMostListed = 30;
    QStringList names;
    for (const auto& animation : project.animations) {
        names.append(animation->name);
    }
    for (const auto& clip : project.clips) {
        names.append(clip->name);
    }
    if (names.size() > kMostListed) {
        names = names.first(kMostListed) << "...";
    }
    return names.isEmpty() ? CoreText::tr("none") : names.join(", ");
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
    const Id id = findPlayable(file.project, name);
    if (id == kNoId) {
        throw Error(file.path, CoreText::tr("no clip or animation is named \"%1\"; it has: %2")
                                   .arg(name, playableNames(file.project)));
    }
    return id;
}

} // namespace ks
