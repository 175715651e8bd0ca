#pragma once

#include "widgets/common/context/edit_target.h"

#include <QObject>
#include <QPointer>

#include <vector>

namespace ks {

class EditorContext;

/// The commands that several panels share (the Edit menu, the arrows and zooming), and which
/// panel each one goes to.
class PanelCommands : public QObject {
    Q_OBJECT

public:
    PanelCommands(EditorContext& context, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addUndoCommands();
    void addEditCommands();
    void addArrowCommands();
    void addZoomCommands();
    void edit(EditCommand command);
    void pressArrow(QPoint delta);
    void noteUse(QWidget* widget);
    void leaveOtherWindows(const QWidget& used) const;
    /// The visible panels of that kind, the one used last first.
    template <class Target>
    std::vector<Target*> targets() const;

    EditorContext& m_context;
    QWidget* m_window;
    QList<QPointer<QWidget>> m_used;
};

} // namespace ks
