#include "widgets/export/export_dialog.h"

#include "editing/document.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/export/atlas_form.h"
#include "widgets/export/export_preview.h"
#include "widgets/export/export_setup.h"
#include "widgets/export/form_parts.h"
#include "widgets/export/outfit_form.h"
#include "widgets/export/part_form.h"
#include "widgets/export/render_form.h"
#include "widgets/export/target_form.h"
#include "widgets/export/target_list.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>
#include <QStackedWidget>

namespace ks {
namespace {

constexpr int kProgressSteps = 1000;

/// The keys of a command of the window, for use in a dialog.
QShortcut* borrowKeys(const Commands& commands, const QString& id, QWidget* dialog) {
    auto* shortcut = new QShortcut(dialog);
    commands.followKeys(shortcut, [shortcut, action = commands.find(id)] {
        shortcut->setKeys(action->shortcuts());
    });
    return shortcut;
}

} // namespace

ExportDialog::ExportDialog(EditorContext& context, ExportRunner& runner, QWidget* parent)
    : QDialog(parent), m_runner(runner),
      m_setup(new ExportSetup(context.document(), context.playback(), this)),
      m_outcomeIcon(new QLabel), m_outcome(makeFormText("exportOutcome")),
      m_progress(new QProgressBar), m_cancel(makeDialogButton("exportCancel", tr("Cancel"))),
      m_writeOne(makeDialogButton("exportOne", tr("Export This &One"))),
      m_writeAll(makeDialogButton("exportAll", {})) {
    setObjectName("exportDialog");
    setWindowTitle(tr("Export"));
    auto* body = new QHBoxLayout;
    body->setSpacing(14);
    body->addWidget(makeSettings(context.thumbnails()));
    body->addWidget(new ExportPreview(context, *m_setup), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addLayout(body, 1);
    layout->addLayout(makeFooter());
    resize(980, 620);

    Document* document = &context.document();
    const Commands* commands = &context.commands();
    connect(borrowKeys(*commands, "edit.undo", this), &QShortcut::activated, document,
            &Document::undo);
    connect(borrowKeys(*commands, "edit.redo", this), &QShortcut::activated, document,
            &Document::redo);
    connect(borrowKeys(*commands, "file.exportAgain", this), &QShortcut::activated, m_writeAll,
            &QPushButton::click);
    commands->followKeys(this, [this, commands] {
        m_writeAll->setToolTip(plainToolTip(
            tr("%1 does this again from the editor.").arg(commands->keyOf("file.exportAgain"))));
    });
    connect(document, &Document::opened, this, &QDialog::reject);
    connect(m_setup, &ExportSetup::changed, this, &ExportDialog::showButtons);
    connect(&runner, &ExportRunner::started, this, &ExportDialog::showButtons);
    connect(&runner, &ExportRunner::ended, this, &ExportDialog::showOutcome);
    for (const NumberField* field : findChildren<NumberField*>()) {
        connect(field, &NumberField::refused, this,
                [this](const QString& reason) { showOutcome(ExportEnd::Failed, reason); });
    }
    m_progressTimer.setInterval(50);
    connect(&m_progressTimer, &QTimer::timeout, this,
            [this] { m_progress->setValue(qRound(m_runner.done() * kProgressSteps)); });
}

QWidget* ExportDialog::makeSettings(const Thumbnails& thumbnails) {
    auto* settings = new QWidget;
    settings->setFixedWidth(fontMetrics().horizontalAdvance('x') * 46);
    auto* layout = new QVBoxLayout(settings);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    auto* targets = new TargetList(*m_setup);
    targets->setFixedHeight(fontMetrics().lineSpacing() * 6);
    layout->addWidget(targets);
    layout->addWidget(new TargetForm(*m_setup));
    layout->addWidget(new PartForm(*m_setup, thumbnails));
    layout->addWidget(new OutfitForm(*m_setup));
    auto* forms = new QStackedWidget;
    const int atlasForm = forms->addWidget(new AtlasForm(*m_setup));
    const int renderForm = forms->addWidget(new RenderForm(*m_setup, thumbnails));
    connect(m_setup, &ExportSetup::changed, forms, [this, forms, atlasForm, renderForm] {
        const bool hasAtlas = m_setup->currentIs(FormatKind::Atlas);
        forms->setCurrentIndex(hasAtlas ? atlasForm : renderForm);
        forms->setVisible(hasAtlas || m_setup->currentIs(FormatKind::Sharing));
    });
    layout->addWidget(forms);
    layout->addStretch();
    return settings;
}

QLayout* ExportDialog::makeFooter() {
    m_progress->setObjectName("exportProgress");
    m_progress->setAccessibleName(tr("Progress of the export"));
    m_progress->setRange(0, kProgressSteps);
    m_progress->setTextVisible(false);
    m_writeAll->setDefault(true);
    QPushButton* close = makeDialogButton("exportClose", tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_cancel, &QPushButton::clicked, &m_runner, &ExportRunner::cancel);
    connect(m_writeOne, &QPushButton::clicked, this, [this] { write(false); });
    connect(m_writeAll, &QPushButton::clicked, this, [this] { write(true); });
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_outcomeIcon);
    footer->addWidget(m_outcome, 1);
    footer->addWidget(m_progress, 1);
    for (QPushButton* button : {m_cancel, close, m_writeOne, m_writeAll}) {
        footer->addWidget(button);
    }
    return footer;
}

void ExportDialog::showForProject() {
    m_setup->offerProject();
    comeForward();
}

void ExportDialog::showForSharing() {
    m_setup->offerSharing();
    comeForward();
}

void ExportDialog::showForSelection() {
    m_setup->offerSelection();
    comeForward();
}

void ExportDialog::comeForward() {
    m_outcomeIcon->clear();
    m_outcome->clear();
    show();
    raise();
    activateWindow();
}

void ExportDialog::write(bool all) {
    // A field that is still being typed in gives up its value with the focus.
    setFocus();
    m_setup->keep();
    if (const ExportTarget* current = m_setup->current()) {
        m_runner.start(m_setup->source(), all ? m_setup->targets() : std::vector{*current});
    }
}

void ExportDialog::showButtons() {
    const bool running = m_runner.isRunning();
    const std::size_t targets = m_setup->targets().size();
    m_outcomeIcon->setVisible(!running);
    m_outcome->setVisible(!running);
    m_progress->setVisible(running);
    m_cancel->setVisible(running);
    m_writeOne->setVisible(targets > 1);
    m_writeOne->setEnabled(!running);
    m_writeAll->setText(targets > 1 ? tr("&Export All") : tr("&Export"));
    m_writeAll->setEnabled(!running && targets > 0);
    if (!running) {
        m_progressTimer.stop();
        m_progress->setValue(0);
    } else if (!m_progressTimer.isActive()) {
        m_progressTimer.start();
    }
}

void ExportDialog::showOutcome(ExportEnd end, const QString& message) {
    QIcon icon = themedIcon("info");
    if (end != ExportEnd::Cancelled) {
        icon = end == ExportEnd::Written ? themedIcon("success", themeColors().success)
                                         : themedIcon("error", themeColors().error);
    }
    m_outcomeIcon->setPixmap(icon.pixmap(QSize(16, 16), devicePixelRatio()));
    m_outcome->setText(message);
    showButtons();
}

} // namespace ks
