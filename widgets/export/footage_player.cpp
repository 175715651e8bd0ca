#include "widgets/export/footage_player.h"

#include "project/support/error.h"

namespace ks {

FootagePlayer::FootagePlayer(QObject* parent) : QObject(parent) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &FootagePlayer::showNow);
}

void FootagePlayer::play(std::shared_ptr<const Footage> footage) {
    stop();
    m_footage = std::move(footage);
    m_time = 0;
    m_clock.start();
    showNow();
}

void FootagePlayer::playGif(const QByteArray& bytes) {
    stop();
    m_gif.setData(bytes);
    m_gif.open(QIODevice::ReadOnly);
    m_movie = std::make_unique<QMovie>(&m_gif, "gif");
    connect(m_movie.get(), &QMovie::frameChanged, this,
            [this] { emit pictureChanged(m_movie->currentImage()); });
    m_movie->start();
    m_movie->setPaused(m_paused);
}

void FootagePlayer::stop() {
    m_timer.stop();
    m_footage.reset();
    m_movie.reset();
    m_gif.close();
}

void FootagePlayer::setPaused(bool paused) {
    m_paused = paused;
    m_timer.stop();
    if (m_movie) {
        m_movie->setPaused(paused);
    } else if (m_footage && !paused) {
        m_clock.start();
        showNow();
    }
}

void FootagePlayer::showNow() {
    constexpr Ticks kShortestWait = milliseconds(8);
    m_time = (m_time + milliseconds(m_clock.restart())) % m_footage->length();
    const std::size_t index = m_footage->indexAt(m_time);
    try {
        emit pictureChanged(m_footage->picture(index));
    } catch (const Error&) {
        return; // Too large for the memory that is left, so the last picture stays.
    }
    if (!m_paused && m_footage->count() > 1) {
        const Ticks wait = std::max(kShortestWait, m_footage->startOf(index + 1) - m_time);
        m_timer.start(int(wait / kTicksPerMillisecond) + 1);
    }
}

} // namespace ks
