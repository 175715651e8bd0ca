#pragma once

#include "editing/selection.h"

#include <QObject>

class QAction;
class QToolBar;

namespace ks {

class ChoiceBox;
class EditorContext;
class PickerBox;
class SocketTool;
struct PickerEntry;

/// The Socket tool's controls.
class SocketOptions : public QObject {
    Q_OBJECT

public:
    SocketOptions(SocketTool& tool, EditorContext& context, QToolBar& bar);

    void update();

private:
    void addCommands();
    void fillChoices();
    std::vector<PickerEntry> holdable() const;
    void hang(const PickerEntry& entry);
    const Selection& selection() const;
    bool showsWholeSheet() const;
    void toggleWholeSheet();

    SocketTool& m_tool;
    EditorContext& m_context;
    QToolBar& m_bar;
    ChoiceBox* m_names;
    PickerBox* m_holds;
    QAction* m_behind = nullptr;
    /// What was open before the whole sheet was shown.
    Id m_subjectBefore = kNoId;
    bool m_choicesAreStale = true;
};

} // namespace ks
