#pragma once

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
    void fillChoices();
    void hang(int choice);
    void showWholeSheet();

    SocketTool& m_tool;
    EditorContext& m_context;
    QToolBar& m_bar;
    ChoiceBox* m_names;
    ChoiceBox* m_holds;
    QAction* m_add;
    QAction* m_placing;
    QAction* m_behind;
    QAction* m_wholeSheet;
    bool m_choicesAreStale = true;
};

} // namespace ks
