#include "tests/support/driver/editor_test.h"

#include "editing/recovery.h"
#include "project/files/file_copies.h"
#include "project/files/project_file.h"
#include "tests/support/common/projects.h"

#include <QDir>
#include <QSettings>

namespace ks::test {

FirstStart::FirstStart() {
    QSettings().clear();
    QDir(Recovery::defaultFolder()).removeRecursively();
}

QString EditorTest::copyArt(const QString& file) const {
    QString copy = path(QFileInfo(file).fileName());
    if (!QFile::copy(sourcePath("resources/samples/" + file), copy)) {
        throw InputError("Could not copy " + file + '.');
    }
    return copy;
}

QString EditorTest::openSample(const QString& name) {
    const QString sample = QFileInfo(samplePath(name)).path();
    const QDir copy(copyWithoutReplacing(filesBelow(sample), sample, m_folder.path()));
    editor.dropFiles({copy.filePath(name + ".kinesprite")});
    return editor.document().path();
}

QString EditorTest::openProject(Project project) {
    writeArt(project, m_folder.path());
    saveProject(project, path("project.kinesprite"));
    editor.dropFiles({path("project.kinesprite")});
    return editor.document().path();
}

void EditorTest::TearDown() {
    const QString folder = qEnvironmentVariable("KINESPRITE_FAILURE_SHOTS");
    if (HasFailure() && !folder.isEmpty()) {
        const QString test = testing::UnitTest::GetInstance()->current_test_info()->name();
        editor.screenshot().save(QDir(folder).filePath(test + ".png"));
    }
}

} // namespace ks::test
