#pragma once

#include <QWidget>

namespace ks {

class CanvasView;
struct EditorContext;

/// The preview with its tool bar, the current tool's options and a one-line hint.
class CanvasPanel : public QWidget {
    Q_OBJECT

public:
    explicit CanvasPanel(EditorContext& context, QWidget* parent = nullptr);

    CanvasView& view() const { return *m_view; }

private:
    CanvasView* m_view;
};

} // namespace ks
