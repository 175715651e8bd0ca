#include "widgets/export/export_runner.h"

#include "project/support/error.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <utility>

namespace ks {

/// The work itself records how it ended, because a cancel may come too late to stop it.
struct ExportRunner::Run {
    ExportSource source;
    std::vector<ExportTarget> targets;
    Written written;
    std::vector<ExportReport> reports;
    ExportEnd end = ExportEnd::Failed;
    QString message = tr("The export failed. No file was changed.");
    std::atomic<bool> over = false;

    void work(Progress& progress) {
        const auto markOver = qScopeGuard([this] { over = true; });
        try {
            reports = writeTargets(source, targets, progress);
            message = describe();
            end = ExportEnd::Written;
        } catch (const Cancelled&) {
            message = tr("The export was cancelled. No file was changed.");
            end = ExportEnd::Cancelled;
        } catch (const Error& error) {
            message = error.message();
        }
    }

    QString describe() const {
        qsizetype files = 0;
        qint64 bytes = 0;
        QStringList backups;
        for (const ExportReport& report : reports) {
            files += report.paths.size();
            bytes += report.bytes;
            backups += report.backups;
        }
        const QString size = describeSize(files, bytes);
        const QString done =
            targets.size() > 1
                ? tr("Exported %n targets (%1)", nullptr, static_cast<int>(targets.size()))
                      .arg(size)
            : reports.size() == 1
                ? tr("Exported %1 (%2)").arg(QFileInfo(reports[0].target).fileName(), size)
                : tr("Exported %n folders (%1)", nullptr, static_cast<int>(reports.size()))
                      .arg(size);
        return backups.isEmpty() ? done : done + ". " + describeBackups(backups);
    }
};

ExportRunner::ExportRunner(Jobs& jobs, QObject* parent) : QObject(parent), m_jobs(jobs) {
    connect(&jobs, &Jobs::changed, this, &ExportRunner::concludeIfOver);
}

void ExportRunner::start(ExportSource source, std::vector<ExportTarget> targets, Written written) {
    const auto run = std::make_shared<Run>();
    run->source = std::move(source);
    run->targets = std::move(targets);
    run->written = std::move(written);
    if (isRunning()) {
        m_waiting = run;
    } else {
        launch(run);
    }
}

void ExportRunner::cancel() {
    m_waiting.reset();
    if (isRunning()) {
        m_job->cancel();
    }
}

void ExportRunner::launch(const std::shared_ptr<Run>& run) {
    m_job = m_jobs.run(
        tr("Exporting"), this, [run](Progress& progress) { run->work(progress); }, [] {});
    m_run = run;
    emit started();
}

void ExportRunner::concludeIfOver() {
    if (!isRunning() || !m_run->over) {
        return;
    }
    const auto run = std::exchange(m_run, nullptr);
    const auto next = std::exchange(m_waiting, nullptr);
    if (run->written && run->end == ExportEnd::Written) {
        run->written(run->reports);
    }
    if (next && run->end == ExportEnd::Written) {
        launch(next);
    } else {
        emit ended(run->end, run->message);
    }
}

} // namespace ks
