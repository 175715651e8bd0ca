#pragma once

#include "editing/document.h"
#include "project/edits/frame_edits.h"
#include "project/files/project_file.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/projects.h"

#include <QTemporaryDir>
#include <QTest>
#include <QUndoStack>
#include <gmock/gmock.h>

namespace ks::test {

/// A Document that has opened a saved project: the clip "walk" of four frames, with its art.
class DocumentFixture : public testing::Test {
protected:
    DocumentFixture() {
        Project project;
        walk = addFlipbook(project, "walk", 4);
        writeArt(project, folder.path());
        saveProject(project, path);
        document.open(openFile(path));
        original = document.project();
        QObject::connect(&document, &Document::notice,
                         [this](const QString& text) { notices << text; });
        QObject::connect(&document, &Document::refused,
                         [this](const QString& text) { refusals << text; });
    }

    /// Moves the first frame to the right.
    static Document::Edit nudge(int by) {
        return [by](Project& project) {
            nudgeFrameOffsets(project, {project.sheets[0]->frames[0].id}, {by, 0});
        };
    }

    /// How far the first frame has been nudged.
    static int shiftIn(const Project& project) {
        return project.sheets[0]->frames[0].offset.x() + 8;
    }
    int shift() const { return shiftIn(document.project()); }

    template <class Condition>
    static bool eventually(Condition condition) {
        return QTest::qWaitFor(condition, 20'000);
    }

    QTemporaryDir folder;
    const QString path = folder.filePath("game.kinesprite");
    const QString artPath = folder.filePath("walk.png");
    Id walk = kNoId;
    Project original;
    QStringList notices;
    QStringList refusals;
    Document document;
};

} // namespace ks::test
