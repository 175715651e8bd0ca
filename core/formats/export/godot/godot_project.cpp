#include "formats/export/godot/godot_project.h"

#include "project/files/files.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace ks {
namespace {

/// Godot 4 also opens a file that gives no version, such as an empty one.
void requireGodot4(const QString& settings) {
    constexpr int kConfigOfGodot4 = 5;
    static const QRegularExpression line(R"(^\s*config_version\s*=\s*(\d+))",
                                         QRegularExpression::MultilineOption);
    const auto version = line.match(QString::fromUtf8(peekAtText(readFile(settings))));
    if (version.hasMatch() && version.captured(1).toInt() < kConfigOfGodot4) {
        throw Error(settings, CoreText::tr("this project is for Godot 3, and only Godot 4 plays "
                                           "packs. Export \"Godot 3 flipbooks\" (the format "
                                           "godot3) instead."));
    }
}

} // namespace

bool isForGodot(const ExportTarget& target) {
    return target.format == "godot";
}

QString godotProjectAround(const QString& folder) {
    for (QFileInfo top(absolutePath(folder));; top.setFile(top.path())) {
        if (const QString settings = QDir(top.filePath()).filePath("project.godot");
            QFileInfo(settings).isFile()) {
            requireGodot4(settings);
            return top.filePath();
        }
        if (top.path() == top.filePath()) {
            throw Error(absolutePath(folder),
                        CoreText::tr("this folder is not in a Godot project. Choose the folder "
                                     "that holds project.godot, or one inside it."));
        }
    }
}

QString godotProjectOf(const ExportTarget& target) {
    return godotProjectAround(QFileInfo(target.path).path());
}

} // namespace ks
