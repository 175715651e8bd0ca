#include "widgets/sheet/frame_dialogs.h"

#include "editing/document.h"
#include "project/edits/frame_edits.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "runtime/limits.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>

namespace ks {
namespace {

/// A form whose edit is a gesture of the document: live while it is open, one step once accepted.
class LiveEditDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(LiveEditDialog)

public:
    /// Makes the edit and returns what to say about it.
    using Change = std::function<QString(Project&, Selection&)>;

    LiveEditDialog(Document& document, const QString& name, const QString& title, QWidget* parent)
        : QDialog(parent), m_document(document), m_form(new QFormLayout(this)),
          m_outcome(new QLabel),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
        setObjectName(name);
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        setMinimumWidth(340);
        m_outcome->setTextFormat(Qt::PlainText);
        m_outcome->setWordWrap(true);
        m_outcome->setForegroundRole(QPalette::PlaceholderText);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::accepted, &document, &Document::commitGesture);
        connect(this, &QDialog::rejected, &document, &Document::cancelGesture);
    }

    QLineEdit* addText(const QString& name, const QString& label, const QString& text) {
        auto* field = new QLineEdit(text);
        field->selectAll();
        connect(field, &QLineEdit::textChanged, this, &LiveEditDialog::preview);
        return add(field, name, label);
    }

    QSpinBox* addNumber(const QString& name, const QString& label, int least, int most, int value) {
        auto* field = new QSpinBox;
        field->setRange(least, most);
        field->setValue(value);
        connect(field, &QSpinBox::valueChanged, this, &LiveEditDialog::preview);
        return add(field, name, label);
    }

    void run(Change change) {
        m_change = std::move(change);
        m_form->addRow(m_outcome);
        m_form->addRow(m_buttons);
        preview();
        open();
    }

private:
    template <class Field>
    Field* add(Field* field, const QString& name, const QString& label) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        m_form->addRow(label, field);
        return field;
    }

    void preview() {
        if (!m_document.isInGesture()) {
            m_document.beginGesture(windowTitle());
        }
        const bool done = m_document.updateGesture([this](Project& project, Selection& selection) {
            try {
                m_outcome->setText(m_change(project, selection));
            } catch (const Error& error) {
                m_outcome->setText(error.message());
                throw;
            }
        });
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(done);
    }

    Document& m_document;
    QFormLayout* m_form;
    QLabel* m_outcome;
    QDialogButtonBox* m_buttons;
    Change m_change;
};

} // namespace

void openNameFramesDialog(Document& document, const std::vector<Id>& frames, QWidget* parent) {
    auto* dialog =
        new LiveEditDialog(document, "nameFramesDialog", LiveEditDialog::tr("Name Frames"), parent);
    QString start = nameOf(document.project(), frames.front());
    if (frames.size() > 1) {
        start = start.remove(QRegularExpression("[_ -]?\\d+$")) + "_##";
    }
    QLineEdit* pattern = dialog->addText("framePattern", LiveEditDialog::tr("Name"), start);
    pattern->setToolTip(
        LiveEditDialog::tr("# stands for the number: run_## gives run_00, run_01."));
    const QSpinBox* first =
        frames.size() == 1 ? nullptr
                           : dialog->addNumber("firstNumber", LiveEditDialog::tr("First number"), 0,
                                               limits::kFrames, 0);
    dialog->run([=](Project& project, Selection&) {
        nameFrames(project, frames, pattern->text(), first ? first->value() : 0);
        const QString name = nameOf(project, frames.front());
        return frames.size() == 1
                   ? name
                   : LiveEditDialog::tr("%1 to %2").arg(name, nameOf(project, frames.back()));
    });
}

void openSplitFramesDialog(Document& document, const std::vector<Id>& frames, QWidget* parent) {
    auto* dialog = new LiveEditDialog(document, "splitFramesDialog",
                                      LiveEditDialog::tr("Split Frames"), parent);
    const QSize size = findFrame(document.project(), frames.front())->rect.size();
    const bool wide = size.width() >= size.height();
    const QSpinBox* columns = dialog->addNumber("splitColumns", LiveEditDialog::tr("Columns"), 1,
                                                size.width(), wide ? 2 : 1);
    const QSpinBox* rows =
        dialog->addNumber("splitRows", LiveEditDialog::tr("Rows"), 1, size.height(), wide ? 1 : 2);
    const Id sheet = findSheetOfFrame(document.project(), frames.front())->id;
    dialog->run([=](Project& project, Selection& selection) {
        std::vector<Id> parts;
        for (const Id frame : frames) {
            const auto more = splitFrame(project, frame, columns->value(), rows->value());
            parts.insert(parts.end(), more.begin(), more.end());
        }
        const QSize part = findFrame(project, parts.front())->rect.size();
        selection.pickFrames(sheet, parts);
        return LiveEditDialog::tr("Each part is %1 × %2.").arg(part.width()).arg(part.height());
    });
}

} // namespace ks
