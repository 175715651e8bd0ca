#include "tests/core/formats/export/export_test.h"

#include "formats/import/art_import.h"
#include "project/files/project_file.h"

#include <QDirIterator>

namespace ks::test {

ExportSource ExportTest::source() const {
    return {project, art.isEmpty() ? paintArt(project) : art};
}

ExportOutput ExportTest::encode(const ExportTarget& target) const {
    Progress progress;
    return encodeTarget(source(), target, progress);
}

ExportOutput ExportTest::encode(const QString& format, const QString& name) const {
    return encode({format, path(name)});
}

ExportSource ExportTest::exportAndImport(const ExportTarget& target) const {
    Progress progress;
    writeTargets(source(), {target}, progress);
    ExportSource imported;
    const AddedArt added = addArt(
        imported.project, readArt({target.path}, {.slicing = Slicing{}, .detectKey = false}));
    EXPECT_THAT(added.warnings, testing::IsEmpty());
    imported.art = added.art;
    return imported;
}

QString ExportTest::save() {
    art = writeArt(project, m_folder.path());
    saveProject(project, path("game.kinesprite"));
    return path("game.kinesprite");
}

std::map<QString, QByteArray> ExportTest::folderContents() const {
    std::map<QString, QByteArray> contents;
    QDirIterator files(m_folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString file = files.next();
        contents[relativePath(file, m_folder.path())] = readFile(file);
    }
    return contents;
}

QImage framePixels(const ExportSource& source, Id frame) {
    return source.art[findSheetOfFrame(source.project, frame)->id].image.copy(
        findFrame(source.project, frame)->rect);
}

int visiblePixels(const QImage& picture) {
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            count += qAlpha(picture.pixel(x, y)) != 0 ? 1 : 0;
        }
    }
    return count;
}

QStringList hostileNames() {
    return {"ação",     "Спрайты",  "走る",      "🙂",         "say \"hi\"", "back\\slash",
            "a: b, c",  "<b>&amp;", "*/ //",     "?\?/",       "two\nlines", "%1 %2 %s",
            " padded ", "7",        "__proto__", "run-left",   "run left",   "run_left",
            "RUN_LEFT", "../../up", "int",       "[resource]", "page.png"};
}

std::string joinedNotes(const ExportOutput& output) {
    return output.notes.join('\n').toStdString();
}

} // namespace ks::test
