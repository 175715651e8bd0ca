#pragma once

#include "project/model/id.h"

#include <QWidget>

#include <vector>

class QLabel;
class QTreeWidget;

namespace ks {

class EditorContext;
class PickerBox;
struct StageEvent;

/// Fires an animation at the running preview, as a game would, and lists the events played.
class EventLogPanel : public QWidget {
    Q_OBJECT

public:
    explicit EventLogPanel(EditorContext& context, QWidget* parent = nullptr);

private:
    QWidget* makeBar();
    /// Falls back on the first animation or clip.
    void showChoice(Id chosen);
    void fire();
    void log(const std::vector<StageEvent>& events);
    void addRow(qint64 time, const QString& icon, const QString& name, const QString& value);
    void clear();
    void updateControls();

    EditorContext& m_context;
    PickerBox* m_choice;
    QTreeWidget* m_log;
    QLabel* m_emptyHint;
    QAction* m_fire = nullptr;
    QAction* m_stopFired = nullptr;
    QAction* m_showLoops = nullptr;
};

} // namespace ks
