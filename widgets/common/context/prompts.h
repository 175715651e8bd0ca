#pragma once

#include <QFileDialog>
#include <QMessageBox>

#include <functional>
#include <vector>

/// Questions for the user. They block the window but not the caller, so that no event loop ever
/// runs in the middle of other work.
namespace ks {

struct Answer {
    /// The button's object name.
    QString name;
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
    std::function<void()> chosen;
};

struct Question {
    /// The box's object name.
    QString name;
    /// Both are plain text.
    QString text;
    QString detail;
    /// The first is the default.
    std::vector<Answer> answers;
    QMessageBox::Icon icon = QMessageBox::Question;
};

QMessageBox* ask(QWidget* parent, const Question& question);

/// The answer that does nothing, which Esc also gives.
Answer cancelAnswer();

struct FileRequest {
    QString title;
    /// A folder, or a file to suggest.
    QString start;
    QStringList filters;
    /// AnyFile asks for a file to write.
    QFileDialog::FileMode mode = QFileDialog::ExistingFile;
    QString defaultSuffix;
};

/// For a request: the files that can be read as art, and then all files.
QStringList artFileFilters();

/// The dialog's object name is "fileDialog". `chosen` gets at least one path.
void chooseFiles(QWidget* parent, const FileRequest& request,
                 const std::function<void(const QStringList&)>& chosen);

} // namespace ks
