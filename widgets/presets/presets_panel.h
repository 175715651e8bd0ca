#pragma once

#include "editing/presets/preset.h"

#include <QWidget>

class QLabel;

namespace ks {

class EditorContext;
class PresetGallery;

/// The gallery of effects, with the commands that add, save and delete presets.
class PresetsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PresetsPanel(EditorContext& context, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void loadShelf();
    void followSelection();
    void add(const Preset& preset, std::optional<QPointF> offset);
    void askToSave();
    void askToDelete(const Preset& preset);

    EditorContext& m_context;
    PresetGallery* m_gallery;
    QLabel* m_hint;
    QAction* m_save = nullptr;
    bool m_hasShelf = false;
    bool m_playsAfterDrag = false;
};

} // namespace ks
