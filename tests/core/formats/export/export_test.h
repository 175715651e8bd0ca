#pragma once

#include "formats/export/exporter.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/projects.h"

#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace ks::test {

/// A test with a project to fill, and a folder to export it to.
class ExportTest : public testing::Test {
protected:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// The project with its art, which is painted unless the test has set it.
    ExportSource source() const;
    ExportOutput encode(const ExportTarget& target) const;
    ExportOutput encode(const QString& format, const QString& name) const;
    /// Writes the target, and imports what its path names into a new project.
    ExportSource exportAndImport(const ExportTarget& target) const;
    /// Saves the project as "game.kinesprite" with painted art beside it, and returns that file.
    QString save();
    /// The bytes of every file in and below the folder, by its path from there.
    std::map<QString, QByteArray> folderContents() const;

    Project project;
    ArtLibrary art;

private:
    QTemporaryDir m_folder;
};

/// Untrimmed.
QImage framePixels(const ExportSource& source, Id frame);

int visiblePixels(const QImage& picture);

/// What no format may trip over.
QStringList hostileNames();

std::string joinedNotes(const ExportOutput& output);

} // namespace ks::test
