#pragma once

#include <QUndoView>

namespace ks {

class EditorContext;

/// Every edit by name. A click goes back, or forward, to that state.
class HistoryPanel : public QUndoView {
    Q_OBJECT

public:
    explicit HistoryPanel(EditorContext& context, QWidget* parent = nullptr);
};

} // namespace ks
