#include "widgets/timeline/easing_editor.h"

#include "widgets/common/controls/fields.h"
#include "widgets/timeline/easing_curve.h"
#include "widgets/timeline/easing_presets.h"

#include <QBoxLayout>

#include <algorithm>

namespace ks {

EasingEditor::EasingEditor(QWidget* parent)
    : QWidget(parent), m_presets(new ChoiceBox("easingPreset", tr("Easing"), this)),
      m_curve(new EasingCurve(this)) {
    setObjectName("easingEditor");
    for (const EasingPreset& preset : easingPresets()) {
        m_presets->addItem(easingIcon(preset.easing), preset.name);
    }
    m_presets->setPlaceholderText(tr("Custom curve"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(m_presets);
    column->addWidget(m_curve, 1);

    connect(m_presets, &QComboBox::activated, this, [this](int index) {
        const Easing chosen = easingPresets()[index].easing;
        m_curve->setEasing(chosen);
        emit edited(chosen);
    });
    connect(m_curve, &EasingCurve::edited, this, &EasingEditor::showPreset);
    connect(m_curve, &EasingCurve::dragCancelled, this, &EasingEditor::showPreset);
    connect(m_curve, &EasingCurve::edited, this, &EasingEditor::edited);
    connect(m_curve, &EasingCurve::dragStarted, this, &EasingEditor::dragStarted);
    connect(m_curve, &EasingCurve::dragFinished, this, &EasingEditor::dragFinished);
    connect(m_curve, &EasingCurve::dragCancelled, this, &EasingEditor::dragCancelled);
    showPreset();
}

Easing EasingEditor::easing() const {
    return m_curve->easing();
}

void EasingEditor::setEasing(const Easing& easing) {
    m_curve->setEasing(easing);
    showPreset();
}

void EasingEditor::cancelDrag() {
    m_curve->cancelDrag();
}

void EasingEditor::showPreset() {
    const std::vector<EasingPreset> presets = easingPresets();
    const auto found = std::ranges::find_if(presets, [this](const EasingPreset& preset) {
        return isSameCurve(preset.easing, easing());
    });
    m_presets->setCurrentIndex(found == presets.end() ? -1
                                                      : static_cast<int>(found - presets.begin()));
}

} // namespace ks
