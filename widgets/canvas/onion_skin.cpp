#include "widgets/canvas/onion_skin.h"

#include "editing/playback.h"
#include "widgets/canvas/surface/surface.h"
#include "widgets/theme/theme.h"

#include <algorithm>
#include <array>

namespace ks {
namespace {

/// An animation has no steps, so its ghosts are this far apart.
constexpr Ticks kGhostGap = milliseconds(100);

struct Ghost {
    int distance = 0;
    int alpha = 0;
};

constexpr std::array kGhosts{Ghost{-2, 55}, Ghost{2, 55}, Ghost{-1, 140}, Ghost{1, 140}};

QImage paleCopy(QImage page) {
    uchar* const end = page.bits() + page.sizeInBytes();
    for (uchar* pixel = page.bits(); pixel != end; pixel += 4) {
        std::fill_n(pixel, 3, uchar(128 + qGray(pixel[0], pixel[1], pixel[2]) / 2));
    }
    return page;
}

} // namespace

void OnionSkin::append(CanvasPicture& picture, Playback& playback) {
    const std::unique_ptr<Stage> stage = playback.makeStage();
    if (!stage) {
        return;
    }
    const int firstPale = int(picture.pages.size());
    QHash<qint64, QImage> kept;
    for (const QImage& page : stage->pack().pages) {
        const qint64 key = page.cacheKey();
        kept[key] = m_palePages.contains(key) ? m_palePages[key] : paleCopy(page);
        picture.pages.push_back(kept[key]);
    }
    m_palePages = std::move(kept);

    const bool hasSteps = playback.currentStep() >= 0;
    const Ticks now = hasSteps ? playback.steppedTime(0) : playback.time();
    for (const Ghost& ghost : kGhosts) {
        const Ticks time =
            hasSteps ? playback.steppedTime(ghost.distance) : now + ghost.distance * kGhostGap;
        const bool wraps = (time < now) != (ghost.distance < 0);
        if (time < 0 || time == now || (wraps && playback.duration() != kEndless)) {
            continue;
        }
        QColor tint = ghost.distance < 0 ? themeColors().onionBefore : themeColors().onionAfter;
        tint.setAlpha(ghost.alpha);
        stage->seek(time);
        picture.append(stage->draw(), tint.rgba(), firstPale);
    }
}

} // namespace ks
