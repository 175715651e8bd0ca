#pragma once

#include "project/model/id.h"

#include <QObject>

#include <functional>
#include <vector>

class QAction;

namespace ks {

struct CommandSpec;
class EditorContext;
class SheetSlicer;

/// The Sheet menu's commands on the shown sheet and its picked frames.
class SheetCommands : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `panel`, which owns this.
    SheetCommands(EditorContext& context, SheetSlicer& slicer, QWidget* panel);

private:
    /// What a command needs before it can run.
    enum class Needs : std::uint8_t { Sheet, Picture, Frames, Missing, OnePicked, TwoPicked };

    void add(const CommandSpec& spec, Needs needs, const std::function<void()>& run);
    void enableCommands();
    std::vector<Id> pickedOrAll() const;
    void makeClip();
    void makeClipPerRow();
    void mergePicked();
    /// Asks first if clips would lose steps.
    void deletePicked();
    void chooseFileToRelink();
    void relink(Id sheet, const QString& chosen);

    EditorContext& m_context;
    QWidget* m_panel;
    std::vector<std::pair<QAction*, Needs>> m_actions;
};

} // namespace ks
