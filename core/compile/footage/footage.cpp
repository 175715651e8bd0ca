#include "compile/footage/footage.h"

#include "compile/footage/shoot.h"
#include "project/error.h"
#include "project/lookup.h"
#include "project/text.h"
#include "render/raster.h"

namespace ks {

Footage::Footage(const Project& project, const ArtLibrary& art, const RenderSettings& settings,
                 ProgressShare progress)
    : m_settings(settings) {
    constexpr std::size_t kMostQuads = 10'000'000;
    const QString name = nameOf(project, settings.subject);
    const Preview preview = compilePreview(project, art);
    Shoot shoot = planShoot(project, preview, Timing(project), settings);
    m_pages = preview.pack.pages;
    m_times = shoot.times;
    std::size_t quads = 0;
    for (std::size_t index = 0; index + 1 < m_times.size(); ++index) {
        shoot.stage.seek(m_times[index]);
        const ks_draw_list list = shoot.stage.draw();
        quads += list.quad_count;
        if (quads > kMostQuads || shoot.stage.hitLimit()) {
            throw Error(CoreText::tr("\"%1\" has too many sprites to be drawn.").arg(name));
        }
        m_stills.push_back({{list.quads, list.quads + list.quad_count},
                            {list.batches, list.batches + list.batch_count}});
        m_view |= pixelBounds(list, settings.scale);
        progress.report(double(index) / double(m_times.size()));
    }
    if (m_view.isEmpty()) {
        throw Error(CoreText::tr("\"%1\" shows nothing at that time.").arg(name));
    }
    requireDrawable(m_view.size(), name);
}

QImage Footage::picture(std::size_t index) const {
    const Still& still = m_stills[index];
    QImage picture = renderQuads(
        {still.quads.data(), still.quads.size(), still.batches.data(), still.batches.size()},
        m_pages, m_view, m_settings.scale, m_settings.background);
    if (picture.isNull()) {
        throw Error(CoreText::tr("There is not enough memory for a picture."));
    }
    return picture;
}

} // namespace ks
