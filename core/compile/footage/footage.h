#pragma once

#include "compile/footage/performance.h"
#include "compile/parallel.h"
#include "render/raster.h"

namespace ks {

/// A clip or animation as pictures of one size, which holds all of them. Pictures are drawn when
/// asked for, so long footage takes little memory. Any threads may share it.
class Footage {
public:
    /// Throws Error if nothing shows or a limit is passed; or Cancelled.
    Footage(const Performance& performance, const RenderSettings& settings, ProgressShare progress);

    std::size_t count() const { return m_stills.size(); }
    /// In scaled pixels from the sprite's starting position.
    QRect view() const { return m_view; }
    /// From the first picture. `startOf(count())` is the whole length.
    Ticks startOf(std::size_t index) const { return m_times[index] - m_times[0]; }
    Ticks length() const { return startOf(count()); }
    /// The picture that shows at a time below length().
    std::size_t indexAt(Ticks time) const;
    /// Whether any sprite has a blend mode other than normal.
    bool blends() const { return m_blends; }
    /// Format_RGBA8888.
    QImage picture(std::size_t index) const;

private:
    RenderSettings m_settings;
    std::vector<QImage> m_pages;
    std::vector<Ticks> m_times;
    std::vector<KeptView> m_stills;
    QRect m_view;
    bool m_blends = false;
};

} // namespace ks
