#pragma once

#include "project/model/character.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace ks {

class EditorContext;

/// Sets one input of the character that is tried, and shows what it was at the playhead.
class InputSlider : public QWidget {
    Q_OBJECT

public:
    InputSlider(EditorContext& context, const QString& input, QWidget* parent = nullptr);

    /// Makes room on both sides of each bound that the character tests.
    void fitTo(const Character& character);

private:
    void showValue();

    EditorContext& m_context;
    QString m_input;
    QSlider* m_slider;
    QLabel* m_value;
    /// What one step of the slider is worth.
    double m_step = 1;
};

} // namespace ks
