#include "widgets/common/context/prompts.h"

#include "formats/import/art_import.h"

#include <QCoreApplication>
#include <QPushButton>

namespace ks {

QMessageBox* ask(QWidget* parent, const Question& question) {
    auto* box = new QMessageBox(parent->window());
    box->setObjectName(question.name);
    box->setWindowTitle(QMessageBox::tr("Kinesprite"));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIcon(question.icon);
    // The informative text would guess its own format, so both parts go in the main text.
    box->setTextFormat(Qt::PlainText);
    box->setText(question.detail.isEmpty() ? question.text
                                           : question.text + "\n\n" + question.detail);
    for (const Answer& answer : question.answers) {
        QPushButton* button = box->addButton(answer.text, answer.role);
        button->setObjectName(answer.name);
        if (box->defaultButton() == nullptr) {
            box->setDefaultButton(button);
        }
        if (answer.chosen) {
            // Queued, so that the box is gone before whatever comes next.
            QObject::connect(box, &QDialog::finished, parent, [parent, box, button, answer] {
                if (box->clickedButton() == button) {
                    QMetaObject::invokeMethod(parent, answer.chosen, Qt::QueuedConnection);
                }
            });
        }
    }
    box->open();
    return box;
}

Answer cancelAnswer() {
    return {"cancel", QMessageBox::tr("Cancel"), QMessageBox::RejectRole};
}

QStringList artFileFilters() {
    return {QCoreApplication::translate("Prompts", "Art (%1)").arg(artNameFilters().join(' ')),
            QCoreApplication::translate("Prompts", "All files (*)")};
}

void chooseFiles(QWidget* parent, const FileRequest& request,
                 const std::function<void(const QStringList&)>& chosen) {
    auto* dialog = new QFileDialog(parent->window(), request.title, request.start);
    dialog->setObjectName("fileDialog");
    dialog->setNameFilters(request.filters);
    dialog->setFileMode(request.mode);
    dialog->setDefaultSuffix(request.defaultSuffix);
    if (request.mode == QFileDialog::AnyFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
    }
    QObject::connect(dialog, &QDialog::finished, parent, [dialog, chosen](int result) {
        const QStringList paths = dialog->selectedFiles();
        dialog->deleteLater();
        if (result == QDialog::Accepted && !paths.isEmpty()) {
            chosen(paths);
        }
    });
    dialog->open();
}

} // namespace ks
