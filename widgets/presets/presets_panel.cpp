#include "widgets/presets/presets_panel.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "editing/presets/preset_shelf.h"
#include "editing/subject_edits.h"
#include "project/edits/character_edits.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/jobs.h"
#include "widgets/common/context/prompts.h"
#include "widgets/common/controls/controls.h"
#include "widgets/presets/preset_gallery.h"

#include <QBoxLayout>
#include <QInputDialog>

namespace ks {

PresetsPanel::PresetsPanel(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_context(context), m_gallery(new PresetGallery(context.document())),
      m_hint(new QLabel) {
    context.commands().add({.id = "effects.add",
                            .text = tr("Add Effect…"),
                            .menu = Menu::Animation,
                            .group = 20,
                            .icon = "effects",
                            .tip = tr("Shows ready-made hits, explosions, smoke and more.")},
                           this, [this] { m_context.reveal(EditorContext::View::Effects); });
    m_save = context.commands().add(
        {.id = "effects.save",
         .text = tr("Save as Preset…"),
         .menu = Menu::Animation,
         .group = 21,
         .icon = "save",
         .tip = tr("Keeps the selected nodes, with their art and sounds, for use in any project.")},
        this, [this] { askToSave(); });

    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* save = makeIconButton("savePreset", "save", m_save->text());
    save->setDefaultAction(m_save);
    save->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(10, 1, 4, 2);
    top->addWidget(m_hint, 1);
    top->addWidget(save);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_gallery, 1);

    connect(m_gallery, &PresetGallery::chosen, this, &PresetsPanel::add);
    // A sprite that moves cannot be aimed at.
    connect(m_gallery, &PresetGallery::dragStarted, this, [this] {
        m_playsAfterDrag = m_context.playback().isPlaying();
        m_context.playback().pause();
    });
    connect(m_gallery, &PresetGallery::dragEnded, this, [this] {
        if (m_playsAfterDrag) {
            m_context.playback().play();
        }
    });
    connect(m_gallery, &PresetGallery::deletionWanted, this, &PresetsPanel::askToDelete);
    connect(&context.document(), &Document::selectionChanged, this, &PresetsPanel::followSelection);
    followSelection();
}

void PresetsPanel::showEvent(QShowEvent* /*event*/) {
    if (!m_hasShelf) {
        loadShelf();
    }
}

void PresetsPanel::loadShelf() {
    m_hasShelf = true;
    m_context.jobs().run(
        tr("Reading the presets"), this, [](Progress&) { return loadPresets(":/samples/presets"); },
        [this](PresetShelf shelf) {
            m_gallery->setPresets(std::move(shelf.presets));
            if (!shelf.warnings.isEmpty()) {
                m_context.showWarnings(shelf.warnings);
            }
        });
}

void PresetsPanel::followSelection() {
    const Selection& selection = m_context.document().selection();
    m_save->setEnabled(!selection.nodes.empty() && !m_context.document().isReadOnly());
    const Project& project = m_context.document().project();
    if (findCharacter(project, selection.subject)) {
        m_hint->setText(
            tr("Pick a state on the timeline, and click an effect to add it to what that plays."));
        return;
    }
    m_hint->setText(selection.subject == kNoId
                        ? tr("Open a clip or an animation to give it an effect.")
                        : tr("Click an effect to add it, or drag it to its place on the canvas."));
}

void PresetsPanel::add(const Preset& preset, std::optional<QPointF> offset) {
    Document& document = m_context.document();
    const Id subject = effectHolder(document.project(), document.selection());
    const bool isForState = subject != document.selection().subject;
    if (subject == kNoId) {
        m_context.showStatus(m_hint->text());
        return;
    }
    const bool waits = !isForState && findAnimation(document.project(), subject) != nullptr;
    const PresetPlace place{subject, waits ? m_context.playback().startForNewNode() : 0, offset};
    const auto edit = [&](Project& project, Selection& selection) {
        const Id node = addPreset(project, document.art(), preset, place);
        const Id animation = findAnimationOfNode(project, node)->id;
        if (isForState) {
            moveStateToAnimation(project, selection.subject, selection.state, animation);
        } else {
            openAsSubject(project, selection, animation).pickNodes({node});
        }
    };
    if (document.edit(tr("Add %1").arg(preset.title()), edit)) {
        m_context.reveal(EditorContext::View::Canvas);
        m_context.reveal(EditorContext::View::Timeline);
    }
}

void PresetsPanel::askToSave() {
    auto* dialog = new QInputDialog(window());
    dialog->setObjectName("presetNameDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Save as Preset"));
    dialog->setLabelText(tr("Name of the new preset:"));
    dialog->setOkButtonText(tr("Save"));
    const Document& document = m_context.document();
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, project = document.project(), art = document.art(),
             selection = document.selection()](const QString& name) {
                m_context.jobs().run(
                    tr("Saving the preset"), this,
                    [=](Progress&) {
                        savePreset(name, project, art, selection.subject, selection.nodes);
                    },
                    [this] {
                        loadShelf();
                        m_context.reveal(EditorContext::View::Effects);
                    });
            });
    dialog->open();
}

void PresetsPanel::askToDelete(const Preset& preset) {
    const auto remove = [this, preset] {
        m_context.jobs().run(
            tr("Deleting the preset"), this, [preset](Progress&) { deletePreset(preset); },
            [this] { loadShelf(); });
    };
    ask(window(), {.name = "deletePresetBox",
                   .text = tr("Delete the preset \u201c%1\u201d?").arg(preset.name),
                   .detail = tr("This cannot be undone. Projects that use it keep their copies."),
                   .answers = {cancelAnswer(),
                               {"delete", tr("&Delete"), QMessageBox::DestructiveRole, remove}}});
}

} // namespace ks
