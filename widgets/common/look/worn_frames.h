#pragma once

#include "project/art/dressing.h"

#include <QCache>

#include <optional>

namespace ks {

class Document;
class Playback;

/// Frames in the outfit that the preview wears. It remembers the latest.
class WornFrames {
public:
    WornFrames(const Document& document, const Playback& playback);

    /// Nothing if the outfit leaves the frame as it is.
    std::optional<Dresser::Dressed> dressed(Id sheet, const Frame& frame);

private:
    void forgetIfStale();

    const Document& m_document;
    const Playback& m_playback;
    /// What the dresser was made from.
    std::vector<Id> m_outfit;
    std::vector<Shared<Skin>> m_skins;
    QStringList m_slotOrder;
    ArtLibrary m_art;
    std::optional<Dresser> m_dresser;
    QCache<QString, Dresser::Dressed> m_known;
};

} // namespace ks
