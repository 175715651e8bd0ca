#include "compile/footage/footage.h"

#include "compile/footage/shoot.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "render/raster.h"

namespace ks {

Footage::Footage(const Performance& performance, const RenderSettings& settings,
                 ProgressShare progress)
    : m_settings(settings), m_pages(performance.pack.pages) {
    constexpr std::size_t kMostQuads = 10'000'000;
    const QString& name = performance.name;
    Shoot shoot = planShoot(performance, settings);
    m_times = shoot.times;
    std::size_t quads = 0;
    for (std::size_t index = 0; index + 1 < m_times.size(); ++index) {
        shoot.stage.seek(m_times[index]);
        const ks_view list = shoot.stage.draw();
        quads += list.quad_count;
        if (quads > kMostQuads || shoot.stage.hitLimit()) {
            throw Error(CoreText::tr("\"%1\" has too many sprites to be drawn.").arg(name));
        }
        m_stills.emplace_back(list);
        m_blends = m_blends || std::ranges::any_of(std::span(list.batches, list.batch_count),
                                                   [](const ks_view_batch& batch) {
                                                       return batch.blend != KS_BLEND_NORMAL;
                                                   });
        m_view |= pixelBounds(list, settings.scale);
        progress.report(double(index) / double(m_times.size()));
    }
    if (m_view.isEmpty()) {
        throw Error(CoreText::tr("\"%1\" shows nothing at that time.").arg(name));
    }
    requireDrawable(m_view.size(), name);
}

std::size_t Footage::indexAt(Ticks time) const {
    return std::size_t(std::ranges::upper_bound(m_times, m_times[0] + time) - m_times.begin()) - 1;
}

QImage Footage::picture(std::size_t index) const {
    QImage picture = renderQuads(m_stills[index].list(), m_pages, m_view, m_settings.scale,
                                 m_settings.background);
    if (picture.isNull()) {
        throw Error(CoreText::tr("There is not enough memory for a picture."));
    }
    return picture;
}

} // namespace ks
