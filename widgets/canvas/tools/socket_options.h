#pragma once

#include "editing/selection.h"

#include <QObject>

class QAction;
class QToolBar;

namespace ks {

class ChoiceBox;
class EditorContext;
class SocketTool;

/// The Socket tool's controls.
class SocketOptions : public QObject {
    Q_OBJECT

public:
    SocketOptions(SocketTool& tool, EditorContext& context, QToolBar& bar);

    void update();

private:
    void addCommands();
    void fillChoices();
    void hang(int choice);
    const Selection& selection() const;
    bool showsWholeSheet() const;
    void toggleWholeSheet();

    SocketTool& m_tool;
    EditorContext& m_context;
    QToolBar& m_bar;
    ChoiceBox* m_names;
    ChoiceBox* m_holds;
    QAction* m_behind = nullptr;
    /// What was open before the whole sheet was shown.
    Id m_subjectBefore = kNoId;
    bool m_choicesAreStale = true;
};

} // namespace ks
