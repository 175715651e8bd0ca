#include "widgets/shell/layout/warning_bar.h"

#include "editing/document.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <QUndoStack>

namespace ks {

WarningBar::WarningBar(EditorContext& context) : m_text(new QLabel), m_more(new QToolButton) {
    setObjectName("warningBar");
    m_text->setObjectName("warningText");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(1);
    m_more->setObjectName("moreWarnings");
    m_more->setAutoRaise(true);
    QToolButton* dismiss = makeIconButton("dismissWarnings", "close", tr("Dismiss"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(32, 3, 4, 3);
    row->addWidget(m_text, 1);
    row->addWidget(m_more);
    row->addWidget(dismiss);

    Document& document = context.document();
    connect(m_more, &QToolButton::clicked, this, &WarningBar::showAll);
    connect(dismiss, &QToolButton::clicked, this, [this] { setWarnings({}); });
    connect(&context, &EditorContext::warningsShown, this, &WarningBar::setWarnings);
    connect(&document, &Document::artChanged, this,
            [this, &document] { followArt(document.art()); });
    connect(&document, &Document::opened, this, [this] { setWarnings(m_artErrors); });
    connect(&document, &Document::refused, this, [this, &context](const QString& reason) {
        // The bar would shift the canvas under the mouse.
        if (context.document().isInGesture()) {
            context.showStatus(reason);
        } else {
            setWarnings({reason});
            m_showsRefusal = true;
        }
    });
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this] {
        if (m_showsRefusal) {
            setWarnings({});
        }
    });
    hide();
}

void WarningBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QColor tint = themeColors().warning;
    themedIcon("warning", tint).paint(&painter, QRect(9, (height() - 16) / 2, 16, 16));
    tint.setAlpha(40);
    painter.fillRect(rect(), tint);
}

void WarningBar::setWarnings(const QStringList& warnings) {
    m_warnings = warnings;
    m_showsRefusal = false;
    m_text->setText(warnings.value(0));
    m_more->setText(tr("%n more\u2026", nullptr, static_cast<int>(warnings.size() - 1)));
    m_more->setVisible(warnings.size() > 1);
    setVisible(!warnings.isEmpty());
}

void WarningBar::followArt(const ArtLibrary& art) {
    QStringList errors;
    for (const SheetArt& sheet : art) {
        if (!sheet.error.isEmpty()) {
            errors << sheet.error;
        }
    }
    errors.sort();
    const QStringList before = std::exchange(m_artErrors, errors);
    if (errors != before) {
        QStringList others = m_warnings;
        others.removeIf([&before](const QString& warning) { return before.contains(warning); });
        setWarnings(errors + others);
    }
}

void WarningBar::showAll() {
    auto* dialog = new QDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Warnings"));
    auto* text = new QPlainTextEdit(m_warnings.join("\n\n"));
    text->setAccessibleName(tr("Warnings"));
    text->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog->resize(640, 360);
    dialog->show();
}

} // namespace ks
