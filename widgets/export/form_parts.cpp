#include "widgets/export/form_parts.h"

#include "widgets/theme/icons.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>

namespace ks {

QLabel* makeFormText(const QString& name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QCheckBox* makeFormCheck(const QString& name, const QString& text, const QString& tip) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(tip);
    return box;
}

QFormLayout* makeExportForm(QWidget* owner) {
    auto* form = new QFormLayout(owner);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

void addExportRow(QFormLayout* form, const QString& label, std::initializer_list<QWidget*> fields) {
    auto* caption = new QLabel(label);
    caption->setMinimumWidth(caption->fontMetrics().horizontalAdvance('x') * 12);
    caption->setMinimumHeight((*fields.begin())->sizeHint().height());
    caption->setBuddy(*fields.begin());
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QWidget* field : fields) {
        row->addWidget(field);
    }
    form->addRow(caption, row);
}

QString firstAndHowManyMore(const QStringList& names) {
    return names.size() == 1
               ? names[0]
               : QCoreApplication::translate("ks::PartForm", "%1 and %n more", nullptr,
                                             static_cast<int>(names.size() - 1))
                     .arg(names[0]);
}

QString formatIcon(const ExportFormat* format) {
    if (format == nullptr || format->kind == FormatKind::Plain) {
        return "file";
    }
    if (format->kind == FormatKind::Sharing) {
        return "render";
    }
    return format->isPack ? "pack" : "sheet";
}

bool startsFormatGroup(const ExportFormat& format) {
    const auto formats = exportFormats();
    const auto index = std::size_t(&format - formats.data());
    return index > 0 && formats[index - 1].kind != format.kind;
}

bool canExport(const Project& project, const ExportFormat& format) {
    return format.kind != FormatKind::Sharing || !project.clips.empty() ||
           !project.animations.empty();
}

} // namespace ks
