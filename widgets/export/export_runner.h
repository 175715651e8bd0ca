#pragma once

#include "formats/export/exporter.h"
#include "widgets/common/context/jobs.h"

namespace ks {

enum class ExportEnd : std::uint8_t { Written, Cancelled, Failed };

/// Writes targets in the background, one export at a time.
class ExportRunner : public QObject {
    Q_OBJECT

public:
    using Written = std::function<void(const std::vector<ExportReport>&)>;

    ExportRunner(Jobs& jobs, QObject* parent);

    /// While another export runs, this one waits for it, in place of any that was waiting.
    void start(ExportSource source, std::vector<ExportTarget> targets, Written written = {});
    void cancel();
    bool isRunning() const { return m_run != nullptr; }
    double done() const { return isRunning() ? m_job->done() : 0; }

signals:
    void started();
    void ended(ks::ExportEnd end, const QString& message);

private:
    struct Run;

    void launch(const std::shared_ptr<Run>& run);
    void concludeIfOver();

    Jobs& m_jobs;
    Jobs::Handle m_job;
    std::shared_ptr<Run> m_run;
    std::shared_ptr<Run> m_waiting;
};

} // namespace ks
