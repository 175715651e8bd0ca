#pragma once

#include <QScrollArea>

class QLabel;

namespace ks {

class ChoiceBox;
class EditorContext;
class NumberField;

/// What drives the open character: its keys, a button for each trigger and a slider for each input
/// that the movement leaves alone.
class TrialControls : public QScrollArea {
    Q_OBJECT

public:
    explicit TrialControls(EditorContext& context, QWidget* parent = nullptr);

    /// The choice between side-on and top-down, which stands beside the Try button.
    QWidget* viewChoice() const;

private:
    QLayout* makeFields();
    void follow();
    void showSignals(const QStringList& triggers, const QStringList& inputs);

    EditorContext& m_context;
    ChoiceBox* m_view;
    QLabel* m_keys;
    NumberField* m_speed;
    NumberField* m_jump;
    QWidget* m_signals;
    QStringList m_triggers;
    QStringList m_inputs;
};

} // namespace ks
