#include "widgets/common/look/worn_frames.h"

#include "editing/document.h"
#include "editing/playback.h"

namespace ks {
namespace {

constexpr qsizetype kRememberedWornPixels = qsizetype{16} << 20;

} // namespace

WornFrames::WornFrames(const Document& document, const Playback& playback)
    : m_document(document), m_playback(playback), m_known(kRememberedWornPixels) {}

std::optional<Dresser::Dressed> WornFrames::dressed(Id sheet, const Frame& frame) {
    if (m_playback.appearance().outfit.empty() || frame.missing) {
        return std::nullopt;
    }
    forgetIfStale();
    if (!m_dresser) {
        m_dresser.emplace(m_document.project(), m_art, m_outfit, m_playback.recolorer());
    }
    if (!m_dresser->changes(sheet)) {
        return std::nullopt;
    }
    const QRect& rect = frame.rect;
    const QString key =
        QString::asprintf("%u %d %d %d %d", sheet, rect.x(), rect.y(), rect.width(), rect.height());
    if (const Dresser::Dressed* known = m_known.object(key)) {
        return *known;
    }
    Dresser::Dressed made = m_dresser->dress(sheet, frame);
    m_known.insert(key, new Dresser::Dressed(made),
                   qsizetype{made.picture.width()} * made.picture.height());
    return made;
}

void WornFrames::forgetIfStale() {
    const Project& project = m_document.project();
    if (m_outfit != m_playback.appearance().outfit || m_skins != project.skins ||
        m_slotOrder != project.slotOrder || !m_art.isSharedWith(m_document.art())) {
        m_outfit = m_playback.appearance().outfit;
        m_skins = project.skins;
        m_slotOrder = project.slotOrder;
        m_art = m_document.art();
        m_dresser.reset();
        m_known.clear();
    }
}

} // namespace ks
