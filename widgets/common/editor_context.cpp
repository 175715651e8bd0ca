#include "widgets/common/editor_context.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "widgets/common/commands.h"
#include "widgets/common/jobs.h"
#include "widgets/common/space_bar.h"
#include "widgets/common/thumbnails.h"

namespace ks {

EditorContext::EditorContext()
    : m_document(std::make_unique<Document>()), m_playback(std::make_unique<Playback>(*m_document)),
      m_commands(std::make_unique<Commands>()),
      m_thumbnails(std::make_unique<Thumbnails>(*m_document)),
      m_spaceBar(std::make_unique<SpaceBar>()), m_jobs(std::make_unique<Jobs>()) {
    connect(m_jobs.get(), &Jobs::failed, this, &EditorContext::showError);
}

EditorContext::~EditorContext() = default;

} // namespace ks
