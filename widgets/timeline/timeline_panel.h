#pragma once

#include <QWidget>

namespace ks {

class EditorContext;

/// The transport, and the steps of the open clip or the nodes of the open animation.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(EditorContext& context, QWidget* parent = nullptr);
};

} // namespace ks
