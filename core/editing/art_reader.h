#pragma once

#include "formats/import/art_import.h"

#include <QObject>
#include <QThreadPool>

namespace ks {

/// Reads sheets' art on other threads. Sheets that are asked for at one time are read together, so
/// that they list each folder only once.
class ArtReader : public QObject {
    Q_OBJECT

public:
    struct Request {
        Shared<Sheet> sheet;
        int serial = 0;
        /// Reads nothing unless numbered files have joined the sheet.
        bool onlyForNewFiles = false;
    };

    struct Answer {
        Request request{Sheet()};
        /// Unset if nothing was read.
        std::optional<LoadedArt> loaded;
    };

    ~ArtReader() override;

    void read(Request request);
    /// Some answers may still come.
    void cancel();

signals:
    void answered(const ks::ArtReader::Answer& answer);

private:
    void start();

    std::vector<Request> m_waiting;
    QThreadPool m_pool;
};

} // namespace ks
