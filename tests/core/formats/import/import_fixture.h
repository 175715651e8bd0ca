#pragma once

#include "formats/import/art_import.h"
#include "tests/support/art_files/picture_files.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/projects.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace ks::test {

using testing::ElementsAre;
using testing::IsEmpty;

MATCHER_P(Says, words, "") {
    return arg.contains(words);
}

/// A folder to put art in, and a project to import it into.
class ImportFixture : public testing::Test {
protected:
    /// As --whole on the command line.
    static ImportOptions whole() { return {.slicing = Slicing{}, .detectKey = false}; }
    static ImportOptions grid(QSize cell, QPoint margin = {}, QPoint spacing = {});

    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Returns the path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QString writePicture(const QString& name, const QString& letters) const;

    /// Starts the project afresh from these files.
    void import(const QStringList& paths, const ImportOptions& options = whole());
    /// Imports one file and returns frames().
    QStringList framesOf(const QString& name, const QByteArray& bytes);
    /// Why a file is refused, after its path. Fails the test if it is not.
    QString refusalOf(const QString& name, const QByteArray& bytes) const;
    /// As when the art has changed on disk.
    void reload();

    /// The pixels of every frame, as lettersOf() gives them, or "missing".
    QStringList frames() const;
    QStringList frameNames() const;
    const Frame& frame(std::size_t index) const { return project.sheets.at(0)->frames.at(index); }
    /// Each as "name: 0 1 2", with the frames' places in the project.
    QStringList clips() const;
    const Clip& clip(std::size_t index = 0) const { return *project.clips.at(index); }
    std::vector<double> millisecondsOfClip(std::size_t index = 0) const;

    Project project;
    ArtLibrary art;
    QStringList warnings;

private:
    QTemporaryDir m_folder;
};

} // namespace ks::test
