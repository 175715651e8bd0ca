#pragma once

#include <QWidget>

namespace ks {

struct EditorContext;

/// Fires an animation at the running preview, as a game would, and lists the events played.
class EventLogPanel : public QWidget {
    Q_OBJECT

public:
    explicit EventLogPanel(EditorContext& context, QWidget* parent = nullptr);
};

} // namespace ks
