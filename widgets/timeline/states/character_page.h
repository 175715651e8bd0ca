#pragma once

#include <QWidget>

namespace ks {

class EditorContext;
class StateList;
class SubjectName;

/// What the timeline shows for a character: its states, the controls to try it, and its moves.
class CharacterPage : public QWidget {
    Q_OBJECT

public:
    explicit CharacterPage(EditorContext& context, QWidget* parent = nullptr);

    StateList& list() const { return *m_list; }
    SubjectName& name() const { return *m_name; }

private:
    QLayout* makeBar();
    QWidget* makeTryButton();
    void askWhatToAdd(const QWidget& button, bool isBridge);

    EditorContext& m_context;
    StateList* m_list;
    SubjectName* m_name;
};

} // namespace ks
