#include "widgets/common/context/editor_context.h"

#include "editing/document.h"
#include "editing/freed_memory.h"
#include "editing/linked_sounds.h"
#include "editing/playback.h"
#include "editing/sound_player.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/jobs.h"
#include "widgets/common/input/space_bar.h"
#include "widgets/common/look/thumbnails.h"
#include "widgets/common/text/translation.h"

namespace ks {

EditorContext::EditorContext()
    : m_translation(std::make_unique<Translation>()), m_document(std::make_unique<Document>()),
      m_playback(std::make_unique<Playback>(*m_document)),
      m_sounds(std::make_unique<LinkedSounds>(*m_document)),
      m_soundPlayer(std::make_unique<SoundPlayer>(*m_playback, *m_sounds)),
      m_commands(std::make_unique<Commands>()),
      m_thumbnails(std::make_unique<Thumbnails>(*m_document, *m_playback)),
      m_spaceBar(std::make_unique<SpaceBar>()), m_jobs(std::make_unique<Jobs>()) {
    keepFreedMemory();
    connect(m_jobs.get(), &Jobs::failed, this, &EditorContext::showError);
    connect(m_soundPlayer.get(), &SoundPlayer::deviceMissing, this,
            [this](const QString& message) { showWarnings({message}); });
}

EditorContext::~EditorContext() = default;

} // namespace ks
