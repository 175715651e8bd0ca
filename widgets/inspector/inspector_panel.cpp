#include "widgets/inspector/inspector_panel.h"

#include "editing/playback.h"
#include "project/queries/facings.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/inspector/section.h"

#include <QBoxLayout>

namespace ks {

InspectorPanel::InspectorPanel(EditorContext& context, QWidget* parent)
    : QScrollArea(parent), m_context(context), m_column(new QVBoxLayout) {
    for (SectionKind& kind : sectionKinds()) {
        m_slots.push_back({std::move(kind)});
    }
    auto* content = new QWidget;
    content->setLayout(m_column);
    m_column->setContentsMargins(10, 8, 10, 10);
    m_column->setSpacing(12);
    m_column->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(260);

    Document& document = context.document();
    for (const auto signal :
         {&Document::projectChanged, &Document::selectionChanged, &Document::artChanged}) {
        connect(&document, signal, this, &InspectorPanel::followDocument);
    }
    connect(&context.playback(), &Playback::timeChanged, this, &InspectorPanel::followPlayhead);
    connect(&context.playback(), &Playback::playingChanged, this, &InspectorPanel::followPlayhead);
    connect(&context.playback(), &Playback::appearanceChanged, this, &InspectorPanel::refresh);
    connect(&context.playback(), &Playback::autoKeysChanged, this, &InspectorPanel::refresh);
    connect(&context.playback(), &Playback::timeUnitChanged, this, &InspectorPanel::refresh);
    context.commands().add(
        {"edit.project", tr("Project &Settings"), Menu::Edit, 90, {}, "settings"}, this, [this] {
            m_context.document().setSelection({});
            m_context.reveal(EditorContext::View::Inspector);
        });
}

void InspectorPanel::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

/// One edit may send all three signals, and a refresh for thousands of clips is not cheap.
void InspectorPanel::followDocument() {
    const Document& document = m_context.document();
    if (!m_shownArt.isSharedWith(document.art()) || m_picked.selection != document.selection() ||
        m_picked.project != document.project()) {
        refresh();
    }
}

void InspectorPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Document& document = m_context.document();
    m_shownFrame = frameAtPlayhead();
    m_shownArt = document.art();
    m_picked = pick(document.project(), document.selection(), m_shownFrame,
                    m_context.playback().appearance().facing, m_picked.scope);
    m_picked.autoKeys = m_context.playback().autoKeys();
    m_picked.countsFrames = m_context.playback().countsFrames();
    int place = 0;
    for (Slot& slot : m_slots) {
        const bool applies = slot.kind.applies(m_picked);
        if (applies && slot.section == nullptr) {
            slot.section = new Section(m_context, m_picked);
            slot.kind.build(*slot.section);
            m_column->insertWidget(place, slot.section);
        }
        if (applies) {
            slot.section->refresh();
        }
        if (slot.section != nullptr) {
            slot.section->setVisible(applies);
            ++place;
        }
    }
}

void InspectorPanel::followPlayhead() {
    if (!m_picked.marked.empty() && frameAtPlayhead() != m_shownFrame) {
        refresh();
    }
}

/// While a clip plays, this stays on one of its frames, so that the fields hold still.
Id InspectorPanel::frameAtPlayhead() {
    const Selection& selection = m_context.document().selection();
    const Clip* clip = findClip(m_context.document().project(), selection.subject);
    Playback& playback = m_context.playback();
    if (clip == nullptr) {
        const bool holds = playback.isPlaying() && m_shownFrame != kNoId;
        return !selection.isOnMark() ? kNoId : holds ? m_shownFrame : playback.currentFrame();
    }
    const auto frameOf = [facing = shownFacing(*clip, playback.appearance().facing).index](
                             const Step& step) { return step.frameFacing(facing); };
    if (playback.isPlaying() &&
        std::ranges::find(clip->steps, m_shownFrame, frameOf) != clip->steps.end()) {
        return m_shownFrame;
    }
    const int step = playback.currentStep();
    return step >= 0 && step < std::ssize(clip->steps) ? frameOf(clip->steps[step]) : kNoId;
}

} // namespace ks
