#pragma once

#include "tests/support/common/paths.h"
#include "tests/support/driver/editor_driver.h"

#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace ks::test {

/// Makes the next editor start as it does the first time.
struct FirstStart {
    FirstStart();
};

/// A test with a fresh editor and a folder of its own.
class EditorTest : public testing::Test {
protected:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Copies a file of the samples, such as "quickfire/plane.png", and returns the copy.
    QString copyArt(const QString& file) const;
    /// Opens a copy of a sample, and returns its project file.
    QString openSample(const QString& name);
    /// Saves a project with painted art, opens it, and returns its file.
    QString openProject(Project project);
    /// Leaves a failed test's last picture in the folder that KINESPRITE_FAILURE_SHOTS names.
    void TearDown() override;

private:
    QTemporaryDir m_folder;
    FirstStart m_firstStart;

protected:
    EditorDriver editor;
};

} // namespace ks::test
