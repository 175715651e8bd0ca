#include "widgets/shell/layout/status_bar.h"

#include "editing/document.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/jobs.h"
#include "widgets/common/controls/controls.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace ks {
namespace {

constexpr int kMessageMilliseconds = 6000;
constexpr int kPollMilliseconds = 100;
constexpr int kProgressSteps = 1000;

} // namespace

StatusBar::StatusBar(EditorContext& context)
    : m_context(context), m_job(new QWidget), m_jobTitle(new QLabel), m_progress(new QProgressBar) {
    setObjectName("statusBar");
    setSizeGripEnabled(false);

    auto* hint = new QLabel;
    hint->setObjectName("statusHint");
    hint->setTextFormat(Qt::PlainText);
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setIndent(4);
    addWidget(hint, 1);

    m_jobTitle->setTextFormat(Qt::PlainText);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(140, 8);
    QToolButton* cancel = makeIconButton("cancelJobs", "close", tr("Cancel"));
    cancel->setFixedSize(18, 18);
    cancel->setIconSize({12, 12});
    auto* row = new QHBoxLayout(m_job);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_jobTitle);
    row->addWidget(m_progress);
    row->addWidget(cancel);
    addPermanentWidget(m_job);
    // The window's layout must not jump when the button appears.
    hint->setMinimumHeight(m_job->sizeHint().height());
    m_job->hide();

    const auto say = [this](const QString& text) { showMessage(text, kMessageMilliseconds); };
    connect(&context, &EditorContext::statusShown, this, say);
    connect(&context.document(), &Document::notice, this, say);
    connect(&context, &EditorContext::hintShown, hint, &QLabel::setText);
    connect(&context.jobs(), &Jobs::changed, this, &StatusBar::followJobs);
    connect(cancel, &QToolButton::clicked, &context.jobs(), &Jobs::cancelAll);
    connect(&m_poll, &QTimer::timeout, this, &StatusBar::showProgress);
}

void StatusBar::followJobs() {
    if (!m_context.jobs().isBusy()) {
        m_poll.stop();
        m_job->hide();
    } else if (!m_poll.isActive()) {
        m_poll.start(kPollMilliseconds);
    }
}

void StatusBar::showProgress() {
    const double done = m_context.jobs().done();
    m_jobTitle->setText(m_context.jobs().title());
    m_progress->setMaximum(done > 0 ? kProgressSteps : 0);
    m_progress->setValue(qRound(done * kProgressSteps));
    m_job->show();
}

} // namespace ks
