#include "widgets/export/target_form.h"

#include "widgets/common/context/prompts.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/export/export_setup.h"
#include "widgets/export/form_parts.h"
#include "widgets/theme/icons.h"

#include <QFormLayout>
#include <QLineEdit>

namespace ks {

TargetForm::TargetForm(ExportSetup& setup, QWidget* parent)
    : QWidget(parent), m_setup(setup), m_format(new ChoiceBox("exportFormat", tr("Format"))),
      m_summary(makeFormText("exportFormatSummary")), m_path(new QLineEdit) {
    for (const ExportFormat& format : exportFormats()) {
        if (startsFormatGroup(format)) {
            m_format->insertSeparator(m_format->count());
        }
        m_format->addItem(themedIcon(formatIcon(&format)), format.title, format.id);
    }
    m_format->setMaxVisibleItems(m_format->count());
    m_summary->setForegroundRole(QPalette::PlaceholderText);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setFixedHeight(2 * m_summary->fontMetrics().lineSpacing() + 2);
    m_path->setObjectName("exportPath");
    m_path->setAccessibleName(tr("Where to write"));
    QToolButton* browse = makeIconButton("exportBrowse", "folder", tr("Choose where to write"));

    QFormLayout* form = makeExportForm(this);
    addExportRow(form, tr("&Format"), {m_format});
    form->addRow(m_summary);
    addExportRow(form, tr("&Write to"), {m_path, browse});

    connect(m_format, &QComboBox::activated, this, [this](int index) {
        const ExportFormat& format = *findExportFormat(m_format->itemData(index).toString());
        if (canExport(m_setup.project(), format)) {
            m_setup.setFormat(format);
        } else {
            showTarget();
        }
    });
    connect(m_path, &QLineEdit::editingFinished, this, [this] {
        if (m_path->isModified()) {
            m_path->setModified(false);
            m_setup.setPath(m_path->text());
        }
    });
    connect(browse, &QToolButton::clicked, this, &TargetForm::browse);
    connect(&setup, &ExportSetup::changed, this, &TargetForm::showTarget);
}

void TargetForm::showTarget() {
    const ExportTarget* target = m_setup.current();
    setVisible(target != nullptr);
    if (target == nullptr) {
        return;
    }
    const ExportFormat* format = findExportFormat(target->format);
    m_format->setCurrentIndex(m_format->findData(target->format));
    m_summary->setText(format != nullptr ? format->summary : QString());
    const QString relative = relativePath(target->path, m_setup.folder());
    const QString shown =
        QDir::toNativeSeparators(relative.startsWith("../../") ? target->path : relative);
    if (!m_path->isModified() && m_path->text() != shown) {
        m_path->setText(shown);
    }
    m_path->setToolTip(plainToolTip(QDir::toNativeSeparators(target->path)));
}

void TargetForm::browse() {
    const ExportTarget& target = *m_setup.current();
    FileRequest request{.title = tr("Export To"), .start = target.path};
    if (const ExportFormat* format = findExportFormat(target.format);
        format != nullptr && !format->extension.isEmpty()) {
        request.filters = {format->title + " (*." + format->extension + ')'};
        request.mode = QFileDialog::AnyFile;
        request.defaultSuffix = format->extension;
    } else {
        request.mode = QFileDialog::Directory;
    }
    chooseFiles(this, request, [this](const QStringList& paths) { m_setup.setPath(paths[0]); });
}

} // namespace ks
