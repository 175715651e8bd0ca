#pragma once

#include "compile/footage/footage.h"

#include <QBuffer>
#include <QElapsedTimer>
#include <QMovie>
#include <QTimer>

namespace ks {

/// Plays footage or a GIF in a loop, and wakes only when the picture changes.
class FootagePlayer : public QObject {
    Q_OBJECT

public:
    explicit FootagePlayer(QObject* parent);

    void play(std::shared_ptr<const Footage> footage);
    void playGif(const QByteArray& bytes);
    void stop();
    /// It stays so for whatever plays next.
    void setPaused(bool paused);

signals:
    void pictureChanged(const QImage& picture);

private:
    void showNow();

    std::shared_ptr<const Footage> m_footage;
    Ticks m_time = 0;
    QElapsedTimer m_clock;
    QTimer m_timer;
    QBuffer m_gif;
    std::unique_ptr<QMovie> m_movie;
    bool m_paused = false;
};

} // namespace ks
